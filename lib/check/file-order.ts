import type { Problem } from "../project/problem.ts";
import { memberOf, pathOf } from "../project/values.ts";

/** Errors first, and then as their places follow each other in the project. */
export function inFileOrder(problems: Problem[], project: unknown): Problem[] {
  const positions = new Map<unknown, Map<string, number>>();
  const positionIn = (owner: unknown, key: string): number => {
    const keys = positions.get(owner) ?? new Map(Object.keys(owner ?? {}).map((name, index) => [name, index]));
    positions.set(owner, keys);
    return keys.get(key) ?? keys.size;
  };
  const rankOf = ({ severity, path }: Problem): string => {
    let rank: string = severity;
    let owner = project;
    for (const key of pathOf(path)) {
      rank += String(positionIn(owner, key)).padStart(8, "0");
      owner = memberOf(owner, key);
    }
    return rank;
  };
  return problems
    .map((problem) => ({ problem, rank: rankOf(problem) }))
    .sort((one, other) => Number(one.rank > other.rank) - Number(one.rank < other.rank))
    .map(({ problem }) => problem);
}
