import type { Script } from "../../expression/script.ts";
import type { StepContext } from "../context.ts";
import { environmentOf } from "../environment.ts";
import { exchange, type HttpReply } from "../http/exchange.ts";
import { requestOf } from "../http/request.ts";
import { Secrets } from "../http/secrets.ts";
import type { HttpPlan } from "../plan.ts";
import { isOutcomeUnknown, isStop, messageOf, UnknownOutcome } from "../stop.ts";
import { askPort } from "./ask.ts";
import { partAt } from "./output-path.ts";
import { writeOnce } from "./write.ts";

const SHOWN_OF_A_REFUSAL = 300;

/** The one step that sees secrets. Nothing leaves it, as a result or as an error, without passing `hide`. */
export async function http(step: HttpPlan, context: StepContext): Promise<unknown> {
  const { plan, ports, activity } = context.run;
  const env = environmentOf(plan, ports, "all");
  const names = new Set(plan.env.filter(({ secret }) => secret).map(({ name }) => name));
  const secrets = new Secrets([...names].map((name) => env[name]));
  // What is made from a secret, such as a Basic header's base64, gives it away too.
  const onValue = (value: unknown, { references }: Script): void => {
    if (references.some(({ root, path }) => root === "env" && names.has(path[0] ?? ""))) secrets.add(value);
  };

  try {
    const request = await requestOf(step, context.renderer({ ...context.scope, env }), onValue);
    const { method, url, headers, body } = request;
    const shown = secrets.hide({ method, url: url.href, headers: Object.fromEntries(headers), body });
    // An address and a body respell a secret in ways that `hide` may not know, so neither goes into a journal.
    if (!ports.journal) context.page.show(shown);
    if (ports.standIn) {
      const result = await askPort(async (signal) => ports.standIn?.(step, shown, signal), context);
      if (step.effect) context.onWrite();
      return result;
    }
    const send = (): Promise<HttpReply> => exchange(request);
    if (!step.effect) context.frame.stop.signal.throwIfAborted();
    const reply = await (step.effect ? writeOnce(send, context) : activity.during(send()));
    if (!reply.ok)
      throw new Error(`The server answered ${reply.status}: ${secrets.hide(reply.text).slice(0, SHOWN_OF_A_REFUSAL)}`);
    if (step.effect) context.onWrite();
    return partAt(secrets.hide(reply.isJson ? parseBody(reply.text) : reply.text), step.outputPath);
  } catch (error) {
    if (isStop(error)) throw error;
    throw new (isOutcomeUnknown(error) ? UnknownOutcome : Error)(secrets.hide(messageOf(error)));
  }
}

function parseBody(text: string): unknown {
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    // The parser's own message quotes the body, cut at any point, even inside a secret.
    throw new Error("The reply says that it is JSON, but it is not.");
  }
}
