import { codeOfStep, stepRead } from "./code.ts";
import { idsAt, LINK_KEYS } from "./edges.ts";
import { withIds } from "./edit.ts";
import { patch } from "./patch.ts";
import { renameInCode } from "./rename.ts";
import type { Step } from "./schema.ts";
import { listAt, memberOf, withValue } from "./values.ts";

function withCodeRenamed(step: Step, newIds: Map<string, string>): unknown {
  const read = new Set(codeOfStep(step).flatMap(({ references }) => references.flatMap((one) => stepRead(one) ?? [])));
  return [...read].reduce<unknown>((copy, id) => {
    const newId = newIds.get(id) ?? id;
    return newId === id ? copy : renameInCode(copy, codeOfStep(copy), id, newId);
  }, step);
}

/**
 * Adds copies of steps, which refer to each other as the originals did. A copy still waits for other steps that the
 * workflow has, but never decides whether one of them runs.
 * @param newIds For each step, an id that neither the workflow nor another of the steps has.
 */
export function pasteSteps(text: string, workflowIndex: number, steps: Step[], newIds: Map<string, string>): string {
  return patch(text, (project) => {
    const path = ["workflows", workflowIndex, "steps"];
    const present = listAt(project, ...path);
    const presentIds = new Set(present.map((step) => memberOf(step, "id")));
    const relink = (copy: unknown, key: string): unknown => {
      const kept = (id: string): string[] => (key === "dependsOn" && presentIds.has(id) ? [id] : []);
      const ids = idsAt(copy, key).flatMap((id) => newIds.get(id) ?? kept(id));
      return withIds(copy, key, ids);
    };
    const copies = steps.map((step) =>
      LINK_KEYS.reduce(relink, withValue(withCodeRenamed(step, newIds), ["id"], newIds.get(step.id))),
    );
    return withValue(project, path, [...present, ...copies]);
  });
}
