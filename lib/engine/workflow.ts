import type { Scope } from "../expression/evaluate.ts";
import { type Ending, graphOf, type Node, skipOf } from "./branches.ts";
import type { Frame } from "./context.ts";
import { environmentOf } from "./environment.ts";
import type { WorkflowPlan } from "./plan.ts";
import { createRenderer } from "./render.ts";
import { runStep, type StepRecord } from "./run-step.ts";
import { conform, faultIn } from "./schema.ts";
import { isStop, messageOf, Stop } from "./stop.ts";

/** Gives the workflow's output. A fault goes to `frame.onError`, stops the frame, and rejects with that `Stop`. */
export async function runWorkflow(
  workflow: WorkflowPlan,
  args: unknown,
  frame: Frame,
): Promise<Record<string, unknown>> {
  const params = await blaming("params", frame, () => conform(workflow.params, args));
  const steps: Record<string, StepRecord> = Object.create(null);
  const scope = { params, steps, env: environmentOf(frame.run.plan, frame.run.ports, "public") };
  await schedule(workflow, steps, scope, frame);
  frame.stop.signal.throwIfAborted();

  return blaming("output", frame, async () => {
    const last = graphOf(workflow).nodes.filter(({ dependents }) => dependents.length === 0);
    const output = workflow.output
      ? await createRenderer(frame.run, workflow, scope).fields(workflow.output)
      : Object.fromEntries(last.map(({ step }) => [step.id, steps[step.id]?.result]));
    const fault = workflow.outputSchema && faultIn(output, workflow.outputSchema);
    if (fault) throw new Error(`The output does not fit outputSchema: ${fault}`);
    return output;
  });
}

async function blaming<T>(step: string, frame: Frame, task: () => T | Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    if (!isStop(error)) frame.onError({ step, message: messageOf(error) });
    frame.stop.abort(new Stop("failed"));
    throw frame.stop.signal.reason;
  }
}

/** Starts each step the moment that its dependencies have ended. It ends once no step is running or can start. */
function schedule(
  workflow: WorkflowPlan,
  steps: Record<string, StepRecord>,
  scope: Scope,
  frame: Frame,
): Promise<void> {
  const graph = graphOf(workflow);
  const endings = new Map<Node, Ending>();
  const endedBefore = new Map<Node, number>();
  let running = 0;

  return new Promise((resolve, reject) => {
    function start(ready: Node[]): void {
      for (const node of ready) {
        if (frame.stop.signal.aborted) break;
        running++;
        const skip = skipOf(node, graph, (before) => endings.get(before) as Ending);
        runStep(node.step, skip, { workflow, scope, frame })
          .then(({ record, skip }) => {
            steps[node.step.id] = record;
            endings.set(node, { skip, result: record.result });
            running--;
            start(node.dependents.filter(becomesReady));
          })
          .catch(reject);
      }
      if (running === 0) resolve();
    }

    function becomesReady(node: Node): boolean {
      const ended = (endedBefore.get(node) ?? 0) + 1;
      endedBefore.set(node, ended);
      return ended === node.after.length;
    }

    start(graph.nodes.filter(({ after }) => after.length === 0));
  });
}
