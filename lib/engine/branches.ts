import type { StepPlan, WorkflowPlan } from "./plan.ts";

/** A set of conditionals, a bit each. For a skipped step, those from which the skip comes. */
export type Causes = bigint;

/** The cause of a skip that a declined question began, which nothing disregards. */
export const DECLINED: Causes = 1n;

export interface Node {
  step: StepPlan;
  after: Node[];
  dependents: Node[];
  /** This conditional itself; empty for another step. */
  self: Causes;
  /** The conditionals that have it, or a step that it descends from, on that side. */
  underThen: Causes;
  underElse: Causes;
  /** The conditionals that name it on one side alone, with the result that takes that side. */
  guards: Map<Node, boolean>;
}

export interface Graph {
  nodes: Node[];
  conditionals: Node[];
}

const graphs = new WeakMap<WorkflowPlan, Graph>();

export function graphOf(workflow: WorkflowPlan): Graph {
  const graph = graphs.get(workflow) ?? buildGraph(workflow.steps);
  graphs.set(workflow, graph);
  return graph;
}

function buildGraph(steps: StepPlan[]): Graph {
  const nodes = new Map<string, Node>();
  const conditionals: Node[] = [];
  for (const step of steps) {
    const after = (step.after ?? []).flatMap((id) => nodes.get(id) ?? []);
    const node: Node = { step, after, dependents: [], self: 0n, underThen: 0n, underElse: 0n, guards: new Map() };
    if (step.type === "conditional") node.self = 1n << BigInt(conditionals.push(node));
    for (const before of after) {
      before.dependents.push(node);
      const { thenStep, elseStep } = before.step.type === "conditional" ? before.step : {};
      const [onThen, onElse] = [thenStep, elseStep].map((side) => side?.includes(step.id) ?? false);
      node.underThen |= before.underThen | (onThen ? before.self : 0n);
      node.underElse |= before.underElse | (onElse ? before.self : 0n);
      if (onThen !== onElse) node.guards.set(before, !onElse);
    }
    nodes.set(step.id, node);
  }
  return { nodes: [...nodes.values()], conditionals };
}

/** How a step ended, as far as branches care. */
export interface Ending {
  skip: Causes;
  result: unknown;
}

/** Why a step whose dependencies have all ended is skipped. It runs if there is no cause. */
export function skipOf(node: Node, graph: Graph, endingOf: (node: Node) => Ending): Causes {
  let inherited = 0n;
  let notTaken = 0n;
  for (const before of node.after) {
    const { skip, result } = endingOf(before);
    inherited |= skip;
    if (!skip && node.guards.get(before) === !result) notTaken |= before.self;
  }
  if (node.step.afterSkipped) return notTaken | (inherited & DECLINED);
  const joined = node.underThen & node.underElse;
  if (inherited && joined)
    // Beneath a conditional is inside one of its sides. One that comes after the sides have met guards as usual.
    for (const { self, underThen, underElse } of graph.conditionals)
      if (joined & (self | (underThen ^ underElse))) inherited &= ~self;
  return notTaken | inherited;
}
