import { type Edge, MarkerType, type Node } from "@xyflow/react";
import type { Problem } from "../../lib/project/problem.ts";
import type { Step } from "../../lib/project/schema.ts";
import { kindOf } from "../inspector/steps/kinds.ts";
import { placeOf } from "../problems/place.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { NODE } from "./arrange.ts";
import { destructiveIn } from "./destructive.ts";
import type { Link } from "./graph.ts";
import { type Lane, lanesBetween } from "./lanes.ts";
import { type Positions, positionsOf } from "./positions.ts";

/** Past this many steps, links take the direct way and only what is in view is drawn. Below it, Tab reaches every step. */
export const MANY_STEPS = 100;

const ORIGIN = { x: 0, y: 0 };

/** Flat, so that a node whose step has not changed is cheap to recognise, and is not drawn again. */
export type StepData = {
  type: Step["type"];
  title: string;
  detail: string;
  destructive: boolean;
  loops: boolean;
  severity?: Problem["severity"];
  problemCount: number;
  problemText: string;
};

export type StepNode = Node<StepData, "step">;
export type StepEdge = Edge<{ link: Link; lanes: Lane[] }, "link">;

export function nodesOf(open: OpenWorkflow, problems: Problem[]): StepNode[] {
  const positions = positionsOf(open);
  const isDestructive = destructiveIn(open.project);
  const problemsOfStep = open.workflow.steps.map((): Problem[] => []);
  for (const problem of problems) {
    const { workflowIndex, stepIndex = -1 } = placeOf(problem.path);
    if (workflowIndex === open.workflowIndex) problemsOfStep[stepIndex]?.push(problem);
  }
  const nodes = new Map<string, StepNode>();
  for (const [index, step] of open.workflow.steps.entries()) {
    if (nodes.has(step.id)) continue;
    const own = problemsOfStep[index] ?? [];
    const data: StepData = {
      type: step.type,
      title: step.label || step.id,
      detail: kindOf(step.type).detail(step),
      destructive: isDestructive(step),
      loops: "forEach" in step,
      severity: own[0]?.severity,
      problemCount: own.length,
      problemText: own.map(({ message }) => message).join("\n"),
    };
    const position = positions.get(step.id) ?? ORIGIN;
    nodes.set(step.id, { id: step.id, type: "step", position, ...NODE, ariaLabel: `Step ${step.id}`, data });
  }
  return [...nodes.values()];
}

const LOOKS: Record<Link["kind"], { colour: string; dashes?: string; says: string }> = {
  dependsOn: { colour: "var(--color-edge)", says: "runs after" },
  reference: { colour: "var(--color-edge)", dashes: "4 4", says: "uses the result of" },
  // biome-ignore lint/suspicious/noThenProperty: it is the format's word, and this record is never awaited.
  then: { colour: "var(--color-success)", says: "is on the then side of" },
  else: { colour: "var(--color-warning)", says: "is on the else side of" },
};

/** The steps that links bend around. */
export function obstaclesIn(open: OpenWorkflow): Positions | undefined {
  return open.workflow.steps.length > MANY_STEPS ? undefined : positionsOf(open);
}

export function edgesFor(links: Link[], positions: Positions = new Map()): StepEdge[] {
  const obstacles = [...positions.values()];
  const edges = new Map<string, StepEdge>();
  for (const link of links) {
    const { from, to, kind } = link;
    const { colour, dashes, says } = LOOKS[kind];
    const id = JSON.stringify([from, to, kind]);
    edges.set(id, {
      id,
      type: "link",
      source: from,
      target: to,
      sourceHandle: kind === "then" || kind === "else" ? kind : "after",
      ariaLabel: `${to} ${says} ${from}`,
      style: { stroke: colour, strokeDasharray: dashes },
      markerEnd: { type: MarkerType.ArrowClosed, color: colour, width: 14, height: 14 },
      data: { link, lanes: lanesBetween(positions.get(from) ?? ORIGIN, positions.get(to) ?? ORIGIN, obstacles) },
    });
  }
  return [...edges.values()];
}
