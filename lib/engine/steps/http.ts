import type { Script } from "../../expression/script.ts";
import type { StepContext } from "../context.ts";
import { environmentOf } from "../environment.ts";
import { exchange } from "../http/exchange.ts";
import { requestOf } from "../http/request.ts";
import { Secrets } from "../http/secrets.ts";
import type { HttpPlan } from "../plan.ts";
import { isStop, messageOf } from "../stop.ts";
import { partAt } from "./output-path.ts";

const SHOWN_OF_A_REFUSAL = 300;

/** The one step that sees secrets. Nothing leaves it, as a result or as an error, without passing `hide`. */
export async function http(step: HttpPlan, context: StepContext): Promise<unknown> {
  const { plan, ports, questions } = context.run;
  const env = environmentOf(plan, ports, "all");
  const names = new Set(plan.env.filter(({ secret }) => secret).map(({ name }) => name));
  const secrets = new Secrets([...names].map((name) => env[name]));
  // What is made from a secret, such as a Basic header's base64, gives it away too.
  const onValue = (value: unknown, { references }: Script): void => {
    if (references.some(({ root, path }) => root === "env" && names.has(path[0] ?? ""))) secrets.add(value);
  };

  try {
    const request = await requestOf(step, context.renderer({ ...context.scope, env }), onValue);
    context.frame.stop.signal.throwIfAborted();
    const reply = ports.standIn ? undefined : await questions.during(exchange(request));
    if (reply && !reply.ok)
      throw new Error(`The server answered ${reply.status}: ${secrets.hide(reply.text).slice(0, SHOWN_OF_A_REFUSAL)}`);
    if (step.effect) context.onWrite();
    if (!reply) return ports.standIn?.(step);
    return partAt(secrets.hide(reply.isJson ? parseBody(reply.text) : reply.text), step.outputPath);
  } catch (error) {
    throw isStop(error) ? error : new Error(secrets.hide(messageOf(error)));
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
