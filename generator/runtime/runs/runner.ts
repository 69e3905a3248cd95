import type { Question, RunResult } from "../../../lib/engine/outcome.ts";
import type { WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import { needsStore, samples, workflowNamed } from "../../../lib/engine/reach.ts";
import { startRun } from "../../../lib/engine/run.ts";
import { onAbort } from "../../../lib/engine/stop.ts";
import { createThreadedEvaluator } from "../../../lib/expression/threaded.ts";
import type { OpenWorkspace } from "../definition.ts";
import type { Start } from "../durable/durable.ts";
import type { Host } from "../host.ts";
import { messageOf } from "../log.ts";
import { isRecord } from "../tools/subschemas.ts";
import { RESUME_RUN, type WorkflowTool } from "../tools/toolbox.ts";
import type { Caller, ToolCall } from "./caller.ts";
import { keepHeapSmall } from "./heap.ts";
import { LiveRun } from "./live-run.ts";
import { type Outcome, refusal } from "./outcome.ts";
import { Rounds } from "./rounds.ts";

/** A 2026 client's second request, with what it answered. */
export interface Retry {
  token: string;
  responses: unknown;
  /** Turns the responses into the engine's answers. */
  read(questions: Question[]): Record<string, unknown>;
}

export interface Runner {
  /** Those that every run has: no model, and nobody to ask. */
  ports: Ports & { openWorkspace: OpenWorkspace };
  /** Runs any workflow to its end, with nobody to ask but the configured model, and no long wait. */
  run(name: string, args: unknown, signal: AbortSignal): Promise<RunResult>;
  /** Calls a workflow's tool or `resume_run`. Whatever goes wrong is a failed result. */
  call(call: ToolCall, caller: Caller): Promise<Outcome>;
  /** It throws a `TokenError` when no run waits for this retry. */
  retry(call: ToolCall, retry: Retry, caller: Caller): Promise<Outcome>;
}

export async function createRunner({ definition, env, toolbox, model, durable }: Host): Promise<Runner> {
  keepHeapSmall();
  const { plan, root, loadHandlers } = definition;
  const { connect } = await definition.loadClient();
  const ports: Runner["ports"] = {
    openWorkspace: connect(root, env),
    evaluate: createThreadedEvaluator(),
    env,
    handler: loadHandlers && (async (...call) => (await loadHandlers()).runHandler(...call)),
  };
  const rounds = new Rounds();
  const stored = new Set(plan.workflows.filter((workflow) => needsStore(plan, workflow)));

  async function starterOf(workflow: WorkflowPlan, mayPark: boolean): Promise<Start> {
    if (stored.has(workflow)) return (await durable()).starter(workflow, mayPark);
    return (...given) => startRun(plan, workflow.name, ...given);
  }

  async function start(tool: WorkflowTool, call: ToolCall, caller: Caller): Promise<Outcome> {
    const withModel = tool.asks.sampling ? { ...ports, model: await model() } : ports;
    const starter = await starterOf(tool.workflow, true);
    caller.signal.throwIfAborted();
    return rounds.start(new LiveRun(starter, tool, tool.restore(call.args), withModel, caller), call, caller);
  }

  function resume(call: ToolCall, caller: Caller): Promise<Outcome> {
    const { token, answers } = call.args;
    if (typeof token !== "string" || !isRecord(answers)) {
      throw new Error(
        `${RESUME_RUN} takes "token", from a needs_input result, and "answers", an object keyed by request id.`,
      );
    }
    caller.signal.throwIfAborted();
    const deliver = ({ run }: LiveRun): void => {
      try {
        run.answer(answers);
      } catch (error) {
        throw new Error(`${messageOf(error)} No answer was taken; send them again with the same token.`);
      }
    };
    return rounds.resume({ token, answers, deliver }, call, caller);
  }

  return {
    ports,
    async run(name, args, signal) {
      const workflow = workflowNamed(plan, name);
      const withModel = { ...ports, model: samples(plan, workflow) ? await model() : undefined };
      const starter = await starterOf(workflow, false);
      signal.throwIfAborted();
      const run = starter(args, withModel);
      const unwatch = onAbort(signal, () => run.cancel());
      return run.result.finally(unwatch);
    },
    async call(call, caller) {
      const tool = toolbox.find(call.name);
      try {
        return await (tool ? start(tool, call, caller) : resume(call, caller));
      } catch (error) {
        return refusal(messageOf(error), tool?.workflow);
      }
    },
    retry(call, { token, responses, read }, caller) {
      caller.signal.throwIfAborted();
      const deliver = ({ run }: LiveRun, questions: Question[]): void => {
        try {
          run.answer(read(questions));
        } catch (error) {
          // A client does not correct itself as an agent can. Ending the run at least reports what it has done.
          run.cancel(messageOf(error));
        }
      };
      return rounds.resume({ token, retried: call, answers: responses, deliver }, call, caller);
    },
  };
}
