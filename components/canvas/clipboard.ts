import { FORMAT } from "../../lib/project/format.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import { pasteSteps } from "../../lib/project/paste.ts";
import { type Step, stepSchema } from "../../lib/project/schema.ts";
import { listAt, memberOf, valueAt } from "../../lib/project/values.ts";
import { blockYaml } from "../../lib/project/yaml-text.ts";
import { isDrawable, type OpenWorkflow } from "../store/document.ts";
import { edit, freeName } from "../store/edit.ts";
import { notify } from "../store/notice.ts";
import { show } from "../store/view.ts";
import { GAP, NODE } from "./arrange.ts";
import { cornerOf, type Positions, positionsOf, withLayout } from "./positions.ts";

/** These steps as YAML, which another tab, project or editor can take. */
export function copyOf(open: OpenWorkflow, ids: string[]): string | undefined {
  const wanted = new Set(ids);
  const steps = open.workflow.steps.filter(({ id }) => wanted.has(id));
  const layout = Object.fromEntries([...positionsOf(open)].filter(([id]) => wanted.has(id)));
  return steps.length === 0 ? undefined : `${blockYaml({ format: FORMAT, steps, layout })}\n`;
}

function parsed(text: string): unknown {
  try {
    return parseProject(text).value;
  } catch (error) {
    if (error instanceof UnreadableProject) return undefined;
    throw error;
  }
}

/** Takes a copy from the canvas, or a list of steps out of a project file. Steps without a position form a row. */
function readCopy(text: string): { steps: Step[]; positions: Positions } | undefined {
  const value = parsed(text);
  const steps = Array.isArray(value) ? value : listAt(value, "steps");
  if (steps.length === 0 || (memberOf(value, "format") ?? FORMAT) !== FORMAT) return undefined;
  if (!steps.every((step) => isDrawable(stepSchema, step))) return undefined;
  const positions = steps.map(({ id }, index) => {
    const [x, y] = ["x", "y"].map((axis) => valueAt(value, ["layout", id, axis]));
    const isPlaced = typeof x === "number" && typeof y === "number";
    return [id, isPlaced ? { x, y } : { x: index * (NODE.width + GAP.x), y: 0 }] as const;
  });
  return { steps, positions: new Map(positions) };
}

/** How far down the copies must go, together, to cover no step. */
function dropBelow(present: Positions, copies: Positions): number {
  const points = [...copies.values()];
  const { x: left, y: top } = cornerOf(points);
  const [right, bottom] = [Math.max(...points.map(({ x }) => x)), Math.max(...points.map(({ y }) => y))];
  const row = NODE.height + GAP.y;
  return [...present.values()]
    .filter(({ x }) => x > left - NODE.width && x < right + NODE.width)
    .sort((a, b) => a.y - b.y)
    .reduce((drop, { y }) => (y > top + drop - row && y < bottom + drop + row ? y + row - top : drop), 0);
}

/** Adds the steps in `text` as one change, and selects them. */
export function paste(open: OpenWorkflow, text: string): void {
  const copy = readCopy(text);
  if (!copy) {
    notify({ message: "The clipboard holds no steps. Copy some on a canvas, or from a project file." });
    return;
  }
  const { workflow, workflowIndex } = open;
  const present = positionsOf(open);
  const taken = [...workflow.steps, ...copy.steps].map(({ id }) => id);
  const newIds = new Map<string, string>();
  const positions = new Map(present);
  const drop = dropBelow(present, copy.positions);
  for (const [id, { x, y }] of copy.positions) {
    const newId = present.has(id) ? freeName(id, [...taken, ...newIds.values()]) : id;
    newIds.set(id, newId);
    positions.set(newId, { x, y: y + drop });
  }
  if (!edit((project) => withLayout(pasteSteps(project, workflowIndex, copy.steps, newIds), workflowIndex, positions)))
    return;
  const selectedIds = [...newIds.values()];
  show({ selectedIds, focus: { id: selectedIds[0] ?? "" } });
}
