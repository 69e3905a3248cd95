import { type StepContext, WITHDRAWN } from "../context.ts";
import type { ElicitationPlan } from "../plan.ts";
import type { ElicitationRequest } from "../ports.ts";
import { conform } from "../schema.ts";
import { askCaller, askPort, decline } from "./ask.ts";

export async function elicitation(step: ElicitationPlan, context: StepContext): Promise<unknown> {
  const { person, standIn, rounds } = context.run.ports;
  const schema = step.requestedSchema;
  const message = await context.renderer().text(step.message, "message");
  const request: ElicitationRequest = { kind: "elicitation", message, ...(schema && { schema }) };

  function read(answer: unknown): unknown {
    if (answer === null || answer === false) return null;
    if (schema) return conform(schema, answer);
    // A form says yes by being accepted. From an agent, "no" or {approved: false} must not pass for a yes.
    if (answer === true || person || rounds?.form || JSON.stringify(answer) === "{}") return {};
    throw new Error("Give true for yes, or null for no.");
  }

  let answer: unknown;
  if (standIn) answer = read(standIn(step));
  else if (person) answer = read(await askPort((signal) => person(request, signal), context));
  else answer = await askCaller(request, read, context);
  return answer ?? (step.onDecline === "skip_remaining" ? WITHDRAWN : decline(context));
}
