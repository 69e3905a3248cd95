import { cycleReason } from "../../lib/project/cycle.ts";
import { connect, disconnect, removeSteps, setValue } from "../../lib/project/edit.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { edit, typeAt } from "../store/edit.ts";
import { notify } from "../store/notice.ts";
import { triggerId, triggerIndexOf, triggersOf } from "../store/triggers.ts";
import { show } from "../store/view.ts";
import { graphOf, type Link } from "./graph.ts";
import { type Side, sideOf } from "./placement.ts";
import { type Positions, positionsOf, withLayout } from "./positions.ts";

/** Why `to` cannot be made to run after `from`. */
export function refusalOf({ workflow }: OpenWorkflow, from: string, to: string): string | undefined {
  if (triggerIndexOf(to) !== undefined) return "Nothing runs before a trigger.";
  if (triggerIndexOf(from) !== undefined)
    return "A trigger needs no link: it starts each step that waits for no other.";
  return cycleReason(graphOf(workflow).links, from, to);
}

export function connectSteps(open: OpenWorkflow, from: string, to: string, side?: Side): void {
  const message = refusalOf(open, from, to);
  if (message) notify({ message });
  else edit((text) => connect(text, open.workflowIndex, from, to, side));
}

/** Moves in a row, such as by an arrow key, are one change. The other steps are pinned, so that none jumps. */
export function moveSteps(open: OpenWorkflow, moved: Positions): void {
  const places = [...positionsOf(open), ...moved].map(([id, { x, y }]) => [id, { x: Math.round(x), y: Math.round(y) }]);
  typeAt(["layout", open.workflow.name], Object.fromEntries(places));
}

function explainReference({ from, to }: Link): void {
  notify({
    message: `This link cannot be deleted: \`${to}\` refers to \`steps.${from}\`. Remove that reference, and the link goes with it.`,
    action: { label: `Edit ${to}`, run: () => show({ selectedIds: [to] }) },
  });
}

/** Deletes steps, triggers and links as one change. The steps that stay are pinned, so that none jumps. */
export function deleteElements(open: OpenWorkflow, ids: string[], links: Link[]): void {
  const { workflow, workflowIndex } = open;
  const gone = new Set(ids);
  const own = links.filter(({ from, to }) => !gone.has(from) && !gone.has(to));
  const reference = own.find(({ kind }) => kind === "reference");
  if (reference) explainReference(reference);
  const triggers = triggersOf(workflow).filter((_, index) => !gone.has(triggerId(index)));
  edit((text) => {
    let rest = own
      .filter(({ kind }) => kind !== "reference")
      .reduce((linked, { from, to, kind }) => disconnect(linked, workflowIndex, from, to, sideOf(kind)), text);
    if (triggers.length < triggersOf(workflow).length) {
      rest = setValue(rest, ["workflows", workflowIndex, "triggers"], triggers);
    }
    if (!workflow.steps.some(({ id }) => gone.has(id))) return rest;
    return removeSteps(withLayout(rest, workflowIndex, positionsOf(open)), workflowIndex, ids);
  });
  show({ selectedIds: [] });
}
