import { isDeepStrictEqual } from "node:util";
import { removeSteps, setValue } from "../project/edit.ts";
import type { Source } from "../project/parse.ts";
import { patch } from "../project/patch.ts";
import { printProject } from "../project/print.ts";
import { isRecord, listAt, memberOf, withValue } from "../project/values.ts";
import { stepsIn } from "./uses.ts";

/** A project's YAML without `appId` and `layout`, which a model is neither shown nor trusted with. */
export function meaningOf(source: Source): string {
  return setValue(setValue(printProject(source), ["appId"], undefined), ["layout"], undefined);
}

/** Two Apps with one id replace each other on upload, so each new project gets its own. */
export function withNewAppId(text: string): string {
  return setValue(text, ["appId"], crypto.randomUUID());
}

/**
 * Writes a model's change into the user's text. Workflows are matched by name and steps by id, and what the change
 * does not name is never written again.
 */
export function revise(original: Source, { appId, layout, ...change }: Record<string, unknown>): string {
  return patch(withoutRemoved(original, change), (project) =>
    merged(project, change, "workflows", "name", (workflow, changed) =>
      merged(workflow, changed, "steps", "id", (_, step) => step),
    ),
  );
}

/** What is gone goes first, or its comments would pass to whatever takes its place in the list. */
function withoutRemoved(original: Source, change: unknown): string {
  // Some models write the whole project again. What they leave out then, they mean to remove.
  const oldSteps = stepsIn(original.value);
  const repeats = stepsIn(change).some((step) => oldSteps.some((old) => isDeepStrictEqual(old, step)));
  const isWhole = repeats && memberOf(change, "format") !== undefined;
  const goes = (named: unknown): boolean => (named === undefined ? isWhole : isRemoval(named));

  return listAt(original.value, "workflows").reduceRight<string>((text, old, index) => {
    const changed = matching(listAt(change, "workflows"), "name", old);
    const layout = ["layout", String(memberOf(old, "name"))];
    if (goes(changed)) return setValue(setValue(text, ["workflows", index], undefined), layout, undefined);
    const gone = listAt(old, "steps").filter((step) => goes(matching(listAt(changed, "steps"), "id", step)));
    const ids = gone.map((step) => String(memberOf(step, "id")));
    return ids.length > 0 ? removeSteps(text, index, ids) : text;
  }, printProject(original));
}

/** Each key of `change` replaces the old one, but for the items of `list`, which are matched by `key`. */
function merged(
  old: unknown,
  change: unknown,
  list: string,
  key: string,
  mergeItem: (old: unknown, change: unknown) => unknown,
): unknown {
  if (!isRecord(change)) return change;
  return Object.entries(change).reduce((result, [name, value]) => {
    if (name !== list || !Array.isArray(value)) return withValue(result, [name], value ?? undefined);
    const items = listAt(old, list);
    const changes = value.filter((item) => !isRemoval(item));
    const kept = items.map((item) => {
      const changed = matching(changes, key, item);
      return changed === undefined ? item : mergeItem(item, changed);
    });
    const added = changes.filter((item) => matching(items, key, item) === undefined);
    return withValue(result, [list], [...kept, ...added]);
  }, old);
}

function matching(items: unknown[], key: string, like: unknown): unknown {
  return items.find((item) => memberOf(item, key) === memberOf(like, key));
}

function isRemoval(item: unknown): boolean {
  return memberOf(item, "remove") === true;
}
