import type { CheckedStep, CheckedWorkflow, ProjectContext } from "../checked.ts";
import { calledBy, holdOf, withAncestors } from "../holds.ts";
import { quote } from "../words.ts";

/** The step asks, itself or through a call, a question that only an MCP client can show. */
export function needsClient(checked: CheckedStep, project: ProjectContext): boolean {
  const { plan } = checked;
  if (plan.type !== "elicitation") return Boolean(calledBy(checked, project)?.needsClient);
  return plan.ask === undefined || Object.keys(plan.requestedSchema?.properties ?? {}).length > 0;
}

/** What a run must do without when a trigger starts it: a client, and, where its output is awaited, time. */
export function checkUnattended({ triggers, steps, plan, report }: CheckedWorkflow, project: ProjectContext): void {
  const trigger = triggers.find(({ event }) => event)?.plan;
  if (!trigger) return;
  for (const { step, report } of steps.filter((checked) => needsClient(checked, project))) {
    const message = `A run from the ${trigger.type} trigger has no client to show the question in ${quote(step.id)}, so it fails.`;
    report.warning("nobody-to-ask", message, "Make it a plain yes or no, and name a Rocket.Chat user in `ask`.");
  }
  const holder = withAncestors(plan.answerAfter ?? [], steps).findLast((checked) => holdOf(checked, project));
  if (!holder) return;
  const isPre = triggers.some(({ isAwaited }) => isAwaited === "strictly");
  const message = `\`output\` depends on the step ${quote(holder.step.id)}, which ${holdOf(holder, project)}, but ${isPre ? "a pre-event" : "the user"} needs the answer at once.`;
  const fix = "Let `output` read only steps that come before it. The others go on after the answer.";
  report.at("output").add(isPre ? "error" : "warning", "late-answer", message, fix);
}
