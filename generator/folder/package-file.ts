// `package.json` is shared: Gantry's entries follow the project, and the user's stay.
import { isDeepStrictEqual as isSame } from "node:util";
import { isRecord, memberOf } from "../../lib/project/values.ts";

export interface Merged {
  value: unknown;
  /** Gantry's own entries that the user has changed, such as `scripts.build`. `value` has Gantry's. */
  clashes: string[];
}

const DEPENDENCIES = /^(?:d|devD)ependencies$/;

/** @param base What Gantry generated last. @param mine What the user made of it. @param next What Gantry generates now. */
export function mergePackage(base: unknown, mine: unknown, next: unknown, path: string[] = []): Merged {
  if (isSame(mine, base) || isSame(mine, next)) return { value: next, clashes: [] };
  if (isRecord(mine) && [base, next].every((side) => side === undefined || isRecord(side))) {
    const keys = [...new Set([...Object.keys(mine), ...Object.keys(next ?? {})])];
    // As npm does.
    if (DEPENDENCIES.test(path.join())) keys.sort((a, b) => a.localeCompare(b, "en"));
    const members = keys.map((key) => {
      const [before, ours, after] = [base, mine, next].map((side) => memberOf(side, key));
      return { key, ...mergePackage(before, ours, after, [...path, key]) };
    });
    return {
      value: Object.fromEntries(members.flatMap(({ key, value }) => (value === undefined ? [] : [[key, value]]))),
      clashes: members.flatMap(({ clashes }) => clashes),
    };
  }
  // `npm install` and `npm audit fix` change versions. One stands until Gantry itself needs another.
  const isVersion = path.length === 2 && DEPENDENCIES.test(path[0] ?? "") && mine !== undefined;
  if (next === undefined || (isVersion && isSame(base, next))) return { value: mine, clashes: [] };
  return { value: next, clashes: [path.join(".") || "all of it"] };
}
