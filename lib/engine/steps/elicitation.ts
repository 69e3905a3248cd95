import { type StepContext, WITHDRAWN } from "../context.ts";
import type { ElicitationPlan } from "../plan.ts";
import type { ElicitationRequest } from "../ports.ts";
import { describe } from "../render.ts";
import { conform } from "../schema.ts";
import { asksByMessage, timeoutOf } from "../ways.ts";
import { askCaller, askPort, assertWay, decline } from "./ask.ts";
import { askByMessage } from "./ask-by-message.ts";

export async function elicitation(step: ElicitationPlan, context: StepContext): Promise<unknown> {
  const { ports } = context.run;
  const { person, standIn, rounds } = ports;
  const schema = step.requestedSchema;
  const byMessage = asksByMessage(step, ports);
  const { message, ask } = await context.page.settle(async () => ({
    message: await context.renderer().text(step.message, "message"),
    ...((byMessage || standIn) && step.ask !== undefined && { ask: await usernameOf(step.ask, context) }),
  }));
  const request: ElicitationRequest = { kind: "elicitation", message, ...(schema && { schema }) };

  function read(answer: unknown): unknown {
    if (answer === null || answer === false) return null;
    if (schema) return conform(schema, answer);
    // A form says yes by being accepted. From an agent, "no" or {approved: false} must not pass for a yes.
    if (answer === true || person || rounds?.form || JSON.stringify(answer) === "{}") return {};
    throw new Error("Give true for yes, or null for no.");
  }

  assertWay(step, context);
  let answer: unknown;
  if (standIn) answer = read(await askPort(async (signal) => standIn(step, { ...request, ask }, signal), context));
  else if (person) answer = read(await askPort((signal) => person(request, signal), context));
  else if (byMessage) {
    // A run that lost its client's form has not evaluated `ask` yet.
    const username = ask ?? (await usernameOf(step.ask ?? "", context));
    answer = (await askByMessage({ username, message, timeoutMs: timeoutOf(step) }, context)) ? {} : null;
  } else answer = await askCaller(request, read, context);
  return answer ?? (step.onDecline === "skip_remaining" ? WITHDRAWN : decline(context));
}

async function usernameOf(template: string, context: StepContext): Promise<string> {
  const username = (await context.renderer().text(template, "ask")).trim().replace(/^@/, "");
  if (/^[^\s@#,]+$/.test(username)) return username;
  throw new Error(`ask: ${describe(username)} is no username.`);
}
