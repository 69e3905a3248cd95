import { isRecord, listAt, memberOf } from "../../lib/project/values.ts";
import { flowYaml } from "../../lib/project/yaml-text.ts";
import type { Change } from "../store/proposal.ts";

/** A value that differs, as text. One side is absent where the key comes or goes. */
export interface ChangedValue {
  key: string;
  before?: string;
  after?: string;
}

/** A change of a step, of a workflow's own keys or, with neither, of the project's own. */
export interface Difference {
  change: Change;
  workflow?: string;
  step?: string;
  values: ChangedValue[];
}

export function differencesOf(before: unknown, after: unknown): Difference[] {
  return [
    ...differenceOf(before, after, ["workflows", "layout"], {}),
    ...paired(before, after, "workflows", "name").flatMap(([workflow, old, changed]) => [
      ...differenceOf(old, changed, ["name", "steps"], { workflow }),
      ...paired(old, changed, "steps", "id").flatMap(([step, ...sides]) =>
        differenceOf(...sides, ["id"], { workflow, step }),
      ),
    ]),
  ];
}

/** As the canvas takes them. A workflow whose own keys alone have changed has an empty entry. */
export function marksOf(differences: Difference[]): Map<string, Map<string, Change>> {
  const marks = new Map<string, Map<string, Change>>();
  for (const { workflow, step, change } of differences) {
    if (workflow === undefined) continue;
    const steps = marks.get(workflow) ?? new Map<string, Change>();
    marks.set(workflow, step === undefined ? steps : steps.set(step, change));
  }
  return marks;
}

function paired(before: unknown, after: unknown, list: string, key: string): [string, unknown, unknown][] {
  const byName = (owner: unknown): Map<string, unknown> =>
    new Map(listAt(owner, list).map((item) => [String(memberOf(item, key)), item]));
  const [old, changed] = [byName(before), byName(after)];
  return [...new Set([...changed.keys(), ...old.keys()])].map((name) => [name, old.get(name), changed.get(name)]);
}

function differenceOf(
  before: unknown,
  after: unknown,
  skipped: string[],
  place: Pick<Difference, "workflow" | "step">,
): Difference[] {
  const keys = keysOf(before, after).filter((key) => !skipped.includes(key));
  const values = keys.flatMap((key) => changedValues(key, memberOf(before, key), memberOf(after, key)));
  const change = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  return values.length > 0 ? [{ ...place, change, values }] : [];
}

function changedValues(key: string, before: unknown, after: unknown): ChangedValue[] {
  const members = keysOf(before, after);
  if (members.length > 0 && [before, after].every((side) => side === undefined || isRecord(side))) {
    return members.flatMap((name) => changedValues(`${key}.${name}`, memberOf(before, name), memberOf(after, name)));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length && before.every(isRecord)) {
    return before.flatMap((item, index) => changedValues(`${key}[${index}]`, item, after[index]));
  }
  return JSON.stringify(before) === JSON.stringify(after)
    ? []
    : [{ key, before: textOf(before), after: textOf(after) }];
}

function keysOf(...values: unknown[]): string[] {
  return [...new Set(values.filter(isRecord).flatMap(Object.keys))];
}

function textOf(value: unknown): string | undefined {
  return value === undefined || typeof value === "string" ? value : flowYaml(value);
}
