import type { Scope } from "../expression/evaluate.ts";
import type { RunContext } from "./context.ts";
import { environmentOf } from "./environment.ts";
import { isLoop } from "./loop.ts";
import type { CallPlan, StepPlan, WorkflowPlan } from "./plan.ts";
import { stepsOf, workflowNamed } from "./reach.ts";
import { createRenderer } from "./render.ts";
import { conform } from "./schema.ts";
import { LONG_WAIT_MS } from "./sleeps.ts";
import { endOf } from "./steps/wait.ts";
import { asksByMessage, timeoutOf } from "./ways.ts";

/** What can be told of a run's waits from its arguments alone, before any step runs. */
export interface Foresight {
  long: Set<StepPlan>;
  /** The waits whose length depends on what other steps fetch. */
  unsure: Set<StepPlan>;
  /** The steps that come after one of those, when the caller has gone. */
  late: Set<StepPlan>;
}

export async function foresee(run: RunContext, top: WorkflowPlan, topParams: unknown): Promise<Foresight> {
  const sight: Foresight = { long: new Set(), unsure: new Set(), late: new Set() };
  const env = environmentOf(run.plan, run.ports, "public");

  /** Whether the workflow may take long. What is not in its scope yet cannot be evaluated, and so is unknown. */
  async function survey(workflow: WorkflowPlan, params: unknown, startsLate: boolean): Promise<boolean> {
    const steps: Record<string, unknown> = {};
    const scope = { env, steps, ...(params !== undefined && { params }) };
    const renderer = createRenderer(run, workflow, scope);
    const evaluates = stepsOf(run.plan, workflow).some(({ type }) => type === "wait");
    const slow = new Set<string>();
    const untaken = new Set<string>();
    for (const step of workflow.steps) {
      const { id, after = [] } = step;
      if (!step.afterSkipped && after.length > 0 && after.every((one) => untaken.has(one))) untaken.add(id);
      if (untaken.has(id)) continue;
      const isLate = startsLate || after.some((one) => slow.has(one));
      if (isLate) sight.late.add(step);
      let isSlow = false;
      if (step.type === "wait") {
        const now = run.sleeps.now();
        const end = await endOf(step, renderer, now).catch(unknown);
        isSlow = end === undefined || end - now > LONG_WAIT_MS;
        if (isSlow) sight[end === undefined ? "unsure" : "long"].add(step);
      } else if (step.type === "elicitation") isSlow = asksByMessage(step, run.ports) && timeoutOf(step) > LONG_WAIT_MS;
      else if (step.type === "call") isSlow = await surveyCall(step, workflow, scope, isLate);
      else if (evaluates && step.type === "transform" && !isLoop(step)) {
        const result = await renderer.expression(step.expression).catch(unknown);
        if (result !== undefined) steps[id] = { result, status: "ok", errors: [] };
      } else if (evaluates && step.type === "conditional") {
        const result = await renderer.expression(step.condition).catch(unknown);
        const [taken = [], other = []] = result ? [step.thenStep, step.elseStep] : [step.elseStep, step.thenStep];
        if (result !== undefined) for (const one of other) if (!taken.includes(one)) untaken.add(one);
      }
      if (isLate || isSlow) slow.add(id);
    }
    return slow.size > 0;
  }

  async function surveyCall(step: CallPlan, caller: WorkflowPlan, scope: Scope, isLate: boolean): Promise<boolean> {
    const callee = workflowNamed(run.plan, step.workflow);
    const steps = stepsOf(run.plan, callee);
    const hasTemplate = steps.some((one) => one.type === "wait" && (one.duration ?? one.until)?.includes("{{"));
    const list = hasTemplate && (await createRenderer(run, caller, scope).value(step.forEach, "").catch(unknown));
    let isSlow = false;
    for (const one of Array.isArray(list) ? list.map((item) => ({ ...scope, [step.as ?? "item"]: item })) : [scope]) {
      const args = createRenderer(run, caller, one).fields(step.inputMapping);
      const params = await args.then((given) => conform(callee.params, given)).catch(unknown);
      if (await survey(callee, params, isLate)) isSlow = true;
    }
    return isSlow;
  }

  await survey(top, topParams, false);
  return sight;
}

const unknown = (): undefined => undefined;
