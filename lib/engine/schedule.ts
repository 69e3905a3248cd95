import { mayStart, type StepRecord, type Surroundings } from "./attempt.ts";
import { type Ending, graphOf, type Node, skipOf } from "./branches.ts";
import { runStep } from "./run-step.ts";

/** Something to do as soon as certain steps have ended, while the others go on. */
export interface Milestone {
  after: string[];
  /** It must not reject. */
  reach(): Promise<void>;
}

/** Starts each step the moment that its dependencies have ended. It ends once no step is running or can start. */
export function schedule(
  steps: Record<string, StepRecord>,
  milestones: Milestone[],
  around: Surroundings,
): Promise<void> {
  const graph = graphOf(around.workflow);
  const endings = new Map<Node, Ending>();
  const endedBefore = new Map<Node, number>();
  const ahead = new Set(milestones);
  let running = 0;

  return new Promise((resolve, reject) => {
    function goOn(ready: Node[]): void {
      for (const milestone of ahead)
        if (milestone.after.every((id) => id in steps) && ahead.delete(milestone))
          track(milestone.reach().then(() => []));
      for (const node of ready) if (mayStart(around.frame, node.step)) track(start(node));
      if (running === 0) resolve();
    }

    /** `work` gives the steps that it has made ready. */
    function track(work: Promise<Node[]>): void {
      running++;
      work
        .then((ready) => {
          running--;
          goOn(ready);
        })
        .catch(reject);
    }

    async function start(node: Node): Promise<Node[]> {
      const inherited = skipOf(node, graph, (before) => endings.get(before) as Ending);
      const { record, skip } = await runStep(node.step, inherited, around);
      steps[node.step.id] = record;
      endings.set(node, { skip, result: record.result });
      return node.dependents.filter(becomesReady);
    }

    function becomesReady(node: Node): boolean {
      const ended = (endedBefore.get(node) ?? 0) + 1;
      endedBefore.set(node, ended);
      return ended === node.after.length;
    }

    goOn(graph.nodes.filter(({ after }) => after.length === 0));
  });
}
