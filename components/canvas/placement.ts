import { connect, disconnect } from "../../lib/project/edit.ts";
import type { Step } from "../../lib/project/schema.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { triggerIndexOf } from "../store/triggers.ts";
import { GAP, NODE, type Point } from "./arrange.ts";
import type { Link } from "./graph.ts";
import { freeSpot, type Positions, positionsOf, spotAfter, withLayout } from "./positions.ts";

export type Side = "then" | "else";

/** Where a step goes. With both `from` and `to`, it takes the place of the link between them. */
export interface Placement {
  /** The step or trigger that it follows. */
  from?: string;
  side?: Side;
  /** The step that follows it. */
  to?: string;
  /** Its top left corner. Otherwise it stands wherever there is room. */
  at?: Point;
  /** The palette offers triggers instead. */
  isTrigger?: boolean;
}

const COLUMN = NODE.width + GAP.x;

export function sideOf(name: string | null | undefined): Side | undefined {
  return name === "then" || name === "else" ? name : undefined;
}

export function onLink({ from, to, kind }: Link): Placement {
  return { from, to, side: sideOf(kind) };
}

/** After a condition, that is its then side, or else the side that has no step yet. */
export function afterStep(step: Step): Placement {
  if (step.type !== "conditional") return { from: step.id };
  return { from: step.id, side: step.thenStep?.length && !step.elseStep?.length ? "else" : "then" };
}

/** Frees the column before `to`, by moving it and all that stands as far right. */
function withRoom(positions: Positions, from: Point | undefined, to: Point): Positions {
  const shift = Math.max(0, (from ? from.x + COLUMN : to.x) + COLUMN - to.x);
  return new Map([...positions].map(([id, { x, y }]) => [id, { x: x >= to.x ? x + shift : x, y }]));
}

/** The other steps are pinned where they are, so that none jumps. */
function positionsWith(open: OpenWorkflow, id: string, { from = "", to = "", at }: Placement): Positions {
  const others = new Map(positionsOf(open));
  others.delete(id);
  const next = others.get(to);
  if (at || !next) return others.set(id, at ?? spotAfter(others, from));
  const positions = withRoom(others, others.get(from), next);
  return positions.set(id, freeSpot(positions, { x: (positions.get(to)?.x ?? 0) - COLUMN, y: next.y }));
}

/** Links and positions a step that `text` already has. */
export function withPlaced(text: string, open: OpenWorkflow, step: Step, placement: Placement): string {
  const { workflowIndex } = open;
  const { from, side, to } = placement;
  let linked = text;
  if (from !== undefined && triggerIndexOf(from) === undefined) {
    if (to !== undefined) linked = disconnect(linked, workflowIndex, from, to, side);
    linked = connect(linked, workflowIndex, from, step.id, side);
  }
  if (to !== undefined) linked = connect(linked, workflowIndex, step.id, to, afterStep(step).side);
  return withLayout(linked, workflowIndex, positionsWith(open, step.id, placement));
}
