import { setLayout } from "../../lib/project/edit.ts";
import type { Workflow } from "../../lib/project/schema.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { useView } from "../store/view.ts";
import { arrange, GAP, NODE, type Point } from "./arrange.ts";
import { graphOf } from "./graph.ts";

export type Positions = Map<string, Point>;

export function arranged(workflow: Workflow): Positions {
  const { ids, links } = graphOf(workflow);
  return arrange(ids, links);
}

export function withLayout(text: string, workflowIndex: number, positions: Positions): string {
  return setLayout(text, workflowIndex, Object.fromEntries(positions));
}

/** The first place that no step covers, from `wanted` down. */
export function freeSpot(positions: Positions, wanted: Point): Point {
  let { x, y } = wanted;
  for (const other of [...positions.values()].sort((a, b) => a.y - b.y)) {
    const covers = Math.abs(other.x - x) < NODE.width && Math.abs(other.y - y) < NODE.height + GAP.y;
    if (covers) y = other.y + NODE.height + GAP.y;
  }
  return { x, y };
}

/** The top left corner of all these points. */
export function cornerOf(points: Point[]): Point {
  if (points.length === 0) return { x: 0, y: 0 };
  return { x: Math.min(...points.map(({ x }) => x)), y: Math.min(...points.map(({ y }) => y)) };
}

/** A free place right of the step `after`, or else in the first column. */
export function spotAfter(positions: Positions, after: string | undefined): Point {
  const anchor = after === undefined ? undefined : positions.get(after);
  return freeSpot(
    positions,
    anchor ? { x: anchor.x + NODE.width + GAP.x, y: anchor.y } : cornerOf([...positions.values()]),
  );
}

function complete(workflow: Workflow, stored: Positions): Positions {
  const { ids, links } = graphOf(workflow);
  const missing = ids.filter((id) => !stored.has(id));
  if (missing.length > ids.length / 2) return arrange(ids, links);
  const present = new Set(ids);
  const positions = new Map([...stored].filter(([id]) => present.has(id)));
  for (const id of missing) positions.set(id, spotAfter(positions, links.findLast(({ to }) => to === id)?.from));
  return positions;
}

let last: { key: string; positions: Positions } | undefined;

/**
 * Where each step stands: where the project's `layout` says, else wherever there is room. The answer does not follow
 * the links, or the steps would jump about while a reference is being typed.
 */
export function positionsOf({ project, workflow, workflowIndex }: OpenWorkflow): Positions {
  const [, stored = {}] = Object.entries(project.layout ?? {}).find(([name]) => name === workflow.name) ?? [];
  const key = JSON.stringify([useView.getState().opened, workflowIndex, workflow.steps.map(({ id }) => id), stored]);
  if (last?.key !== key) last = { key, positions: complete(workflow, new Map(Object.entries(stored))) };
  return last.positions;
}
