import type { Node } from "@xyflow/react";
import type { Effect } from "../../lib/catalog/types.ts";
import type { Problem } from "../../lib/project/problem.ts";
import type { Step, Trigger } from "../../lib/project/schema.ts";
import { kindOf } from "../inspector/steps/kinds.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { triggerId, triggerKindOf, triggersOf } from "../store/triggers.ts";
import { GAP, NODE, TRIGGER } from "./arrange.ts";
import { effectsIn } from "./effects.ts";
import { cornerOf, type Positions, positionsOf } from "./positions.ts";

export type ProblemData = { severity?: Problem["severity"]; problemCount: number; problemText: string };

// Flat, so that a node whose step has not changed is cheap to recognise, and is not drawn again.
type StepData = {
  type: Step["type"];
  workflow: string;
  title: string;
  detail: string;
  effect?: Effect;
  loops: boolean;
};
type TriggerData = { type: Trigger["type"]; detail: string; isFiltered: boolean };

export type StepNode = Node<StepData & ProblemData, "step">;
export type TriggerNode = Node<TriggerData & ProblemData, "trigger">;
export type CanvasNode = StepNode | TriggerNode;

/** Looks up the problems of a step or a trigger, by a place such as `steps/0`. Errors stand first. */
function problemsByPlace(problems: Problem[], workflowIndex: number): (place: string) => ProblemData {
  const places = new Map<string, Problem[]>();
  for (const problem of problems) {
    const [, workflow, place = ""] = /^\/workflows\/(\d+)\/(\w+\/\d+)/.exec(problem.path) ?? [];
    if (Number(workflow) === workflowIndex) places.get(place)?.push(problem) ?? places.set(place, [problem]);
  }
  return (place) => {
    const own = places.get(place) ?? [];
    const problemText = own.map(({ message }) => message).join("\n");
    return { severity: own[0]?.severity, problemCount: own.length, problemText };
  };
}

/** Triggers have no place in the layout: they stand in a column before the first steps. */
export function triggerPositions({ workflow }: OpenWorkflow, steps: Positions): Positions {
  const points = [...steps.values()];
  const left = cornerOf(points).x;
  const heights = points.filter(({ x }) => x < left + NODE.width).map(({ y }) => y);
  const middle = (heights.length > 0 ? Math.min(...heights) + Math.max(...heights) : 0) / 2 + NODE.height / 2;
  const row = TRIGGER.height + GAP.y;
  return new Map(
    triggersOf(workflow).map((_, index, { length }) => [
      triggerId(index),
      { x: left - GAP.x - TRIGGER.width, y: middle - (length * row - GAP.y) / 2 + index * row },
    ]),
  );
}

export function nodesOf(open: OpenWorkflow, problems: Problem[]): CanvasNode[] {
  const { project, workflow, workflowIndex } = open;
  const positions = new Map([...triggerPositions(open, positionsOf(open)), ...positionsOf(open)]);
  const effectOf = effectsIn(project);
  const problemsAt = problemsByPlace(problems, workflowIndex);
  const placed = (id: string): Pick<Node, "id" | "position"> => ({ id, position: positions.get(id) ?? { x: 0, y: 0 } });
  const nodes = new Map<string, CanvasNode>();
  for (const [index, trigger] of triggersOf(workflow).entries()) {
    const { title, detail } = triggerKindOf(trigger.type);
    const own = { type: trigger.type, detail: detail(trigger, workflow), isFiltered: "when" in trigger };
    const data = { ...own, ...problemsAt(`triggers/${index}`) };
    const id = triggerId(index);
    nodes.set(id, {
      ...placed(id),
      type: "trigger",
      ...TRIGGER,
      draggable: false,
      ariaLabel: `Trigger ${title}`,
      data,
    });
  }
  for (const [index, step] of workflow.steps.entries()) {
    if (nodes.has(step.id)) continue;
    const data = {
      type: step.type,
      workflow: workflow.name,
      title: step.label || step.id,
      detail: kindOf(step.type).detail(step),
      effect: effectOf(step),
      loops: "forEach" in step,
      ...problemsAt(`steps/${index}`),
    };
    nodes.set(step.id, { ...placed(step.id), type: "step", ...NODE, ariaLabel: `Step ${step.id}`, data });
  }
  return [...nodes.values()];
}
