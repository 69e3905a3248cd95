import { removeSteps, setValue } from "../project/edit.ts";
import type { Source } from "../project/parse.ts";
import { patch } from "../project/patch.ts";
import { printProject } from "../project/print.ts";
import type { Project } from "../project/schema.ts";
import { listAt, memberOf } from "../project/values.ts";

/** A project's YAML without `appId` and `layout`, which a model is neither shown nor trusted with. */
export function meaningOf(source: Source): string {
  return setValue(setValue(printProject(source), ["appId"], undefined), ["layout"], undefined);
}

/** Two Apps with one id replace each other on upload, so each new project gets its own. */
export function withNewAppId(text: string): string {
  return setValue(text, ["appId"], crypto.randomUUID());
}

/**
 * Writes a model's version into the user's text, so that what it left alone keeps its comments and its place on the
 * canvas, whether or not the model copied them.
 */
export function revise(original: Source, changed: Project): string {
  return patch(withoutRemoved(original, changed), (old) => ({
    ...changed,
    appId: memberOf(old, "appId"),
    layout: memberOf(old, "layout"),
    workflows: inOldOrder(changed.workflows, listAt(old, "workflows"), "name").map((workflow, index) => ({
      ...workflow,
      steps: inOldOrder(workflow.steps, listAt(old, "workflows", index, "steps"), "id"),
    })),
  }));
}

/** What is gone goes first, or its comments would pass to whatever takes its place in the list. */
function withoutRemoved(original: Source, changed: Project): string {
  return listAt(original.value, "workflows").reduceRight<string>((text, old, index) => {
    const name = String(memberOf(old, "name"));
    const kept = changed.workflows.find((workflow) => workflow.name === name);
    if (!kept) return setValue(setValue(text, ["workflows", index], undefined), ["layout", name], undefined);
    const ids = listAt(old, "steps").map((step) => String(memberOf(step, "id")));
    const gone = ids.filter((id) => !kept.steps.some((step) => step.id === id));
    return gone.length ? removeSteps(text, index, gone) : text;
  }, printProject(original));
}

/** The order of workflows and of steps means nothing. New ones go last. */
function inOldOrder<Item>(items: Item[], old: unknown[], key: string): Item[] {
  const places = new Map(old.map((item, index) => [memberOf(item, key), index]));
  const placeOf = (item: Item): number => places.get(memberOf(item, key)) ?? old.length;
  return items.toSorted((one, other) => placeOf(one) - placeOf(other));
}
