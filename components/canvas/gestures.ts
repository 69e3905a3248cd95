import type { Connection } from "@xyflow/react";
import { connect, disconnect, removeSteps } from "../../lib/project/edit.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { edit, typeAt } from "../store/edit.ts";
import { notify } from "../store/notice.ts";
import { withLayout } from "../store/steps.ts";
import { show } from "../store/view.ts";
import type { Link } from "./graph.ts";
import { type Positions, positionsOf } from "./positions.ts";

function sideOf(name: string | null): "then" | "else" | undefined {
  return name === "then" || name === "else" ? name : undefined;
}

export function connectSteps({ workflowIndex }: OpenWorkflow, { source, target, sourceHandle }: Connection): void {
  edit((text) => connect(text, workflowIndex, source, target, sideOf(sourceHandle)));
}

/** Moves in a row, such as by an arrow key, are one change. The other steps are pinned, so that none jumps. */
export function moveSteps(open: OpenWorkflow, moved: Positions): void {
  const places = [...positionsOf(open), ...moved].map(([id, { x, y }]) => [id, { x: Math.round(x), y: Math.round(y) }]);
  typeAt(["layout", open.workflow.name], Object.fromEntries(places));
}

export function explainReference({ from, to }: Link): void {
  notify({
    message: `This link cannot be deleted: \`${to}\` refers to \`steps.${from}\`. Remove that reference, and the link goes with it.`,
    action: { label: `Edit ${to}`, run: () => show({ selectedIds: [to] }) },
  });
}

/** Deletes steps and links as one change. The steps that stay are pinned, so that none jumps. */
export function deleteElements(open: OpenWorkflow, ids: string[], links: Link[]): void {
  const { workflowIndex } = open;
  const gone = new Set(ids);
  const own = links.filter(({ from, to }) => !gone.has(from) && !gone.has(to));
  const reference = own.find(({ kind }) => kind === "reference");
  if (reference) explainReference(reference);
  edit((text) => {
    const unlinked = own
      .filter(({ kind }) => kind !== "reference")
      .reduce((rest, { from, to, kind }) => disconnect(rest, workflowIndex, from, to, sideOf(kind)), text);
    if (ids.length === 0) return unlinked;
    return removeSteps(withLayout(unlinked, workflowIndex, positionsOf(open)), workflowIndex, ids);
  });
  show({ selectedIds: [] });
}
