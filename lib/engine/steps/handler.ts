import type { RunContext, StepContext } from "../context.ts";
import { environmentOf } from "../environment.ts";
import type { HandlerContext } from "../handler.ts";
import { Secrets } from "../http/secrets.ts";
import type { HandlerPlan } from "../plan.ts";
import { conform, faultIn } from "../schema.ts";
import { messageOf } from "../stop.ts";
import { askPort } from "./ask.ts";
import { writeOnce } from "./write.ts";

export async function handler(step: HandlerPlan, context: StepContext): Promise<unknown> {
  const { standIn } = context.run.ports;
  const { signal } = context.frame.stop;
  const input = await context.page.settle(async () =>
    inputOf(step, await context.renderer().fields(step.inputMapping)),
  );
  if (!standIn)
    return writeOnce(() => callHandler(step, input, { ...context.run, signal, onReturn: context.onWrite }), context);
  const result = await askPort(async (signal) => standIn(step, input, signal), context);
  context.onWrite();
  return result;
}

function inputOf({ name, inputSchema }: HandlerPlan, fields: Record<string, unknown>): unknown {
  try {
    return inputSchema ? conform(inputSchema, fields) : fields;
  } catch (error) {
    throw new Error(`The input of the handler "${name}" does not fit inputSchema: ${messageOf(error)}`);
  }
}

type Surroundings = Pick<RunContext, "plan" | "ports" | "workspace"> & { signal: AbortSignal; onReturn?(): void };

/** Gives what the handler returned, as JSON that fits `outputSchema`. */
export async function callHandler(
  { name, outputSchema }: Pick<HandlerPlan, "name" | "outputSchema">,
  input: unknown,
  { plan, ports, workspace, signal, onReturn }: Surroundings,
): Promise<unknown> {
  const run = ports.handler;
  if (!run) throw new Error(`The handler "${name}" is your own code, which runs only in the generated server.`);
  const secrets = new Secrets([]);
  const context: HandlerContext = {
    signal,
    // Only a handler that uses Rocket.Chat needs credentials.
    client: {
      call: async <Response>(operation: string, fields = {}) => (await workspace().call(operation, fields)) as Response,
    },
    get env() {
      const env = environmentOf(plan, ports, "all");
      for (const variable of plan.env) if (variable.secret) secrets.add(env[variable.name]);
      return env;
    },
  };
  try {
    // The input shares its parts with the plan and with other steps' results.
    const returned = await run(name, structuredClone(input), context);
    onReturn?.();
    const output = asJson(returned, name);
    const fault = outputSchema && (output === undefined ? "it returned nothing." : faultIn(output, outputSchema));
    if (fault) throw new Error(`The result of the handler "${name}" does not fit outputSchema: ${fault}`);
    return secrets.hide(output);
  } catch (error) {
    // An abort of the handler's own making, such as its own timeout, is a fault to report.
    if (signal.aborted && (error === signal.reason || (error instanceof Error && error.cause === signal.reason)))
      throw signal.reason;
    throw new Error(secrets.hide(messageOf(error)));
  }
}

/** A member that is `undefined` is absent. What JSON would turn into `null` or `{}` in silence is refused. */
function asJson(value: unknown, name: string): unknown {
  const text = JSON.stringify(value, function (this: unknown, key, member: unknown) {
    const lost = lossOf(member, Array.isArray(this));
    if (lost)
      throw new Error(`The handler "${name}" returned ${lost}${key && ` at "${key}"`}, which JSON cannot hold.`);
    return member;
  });
  return text === undefined ? undefined : JSON.parse(text);
}

function lossOf(value: unknown, isItem: boolean): string | undefined {
  if (value === undefined) return isItem ? "undefined in a list" : undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (["bigint", "function", "symbol"].includes(typeof value)) return `a ${typeof value}`;
  const kind = [Map, Set, Promise, Uint8Array].find((type) => value instanceof type);
  return kind && `a ${kind.name}`;
}
