import { ExpressionError } from "./error.ts";
import type { Binding, Interpreter, Reply } from "./job.ts";
import { narrow, type Piece } from "./narrow.ts";
import type { Script } from "./script.ts";

/** JSON data by name. Nothing in it may change once a script has read it. */
export type Scope = Record<string, unknown>;

/** Gives JSON data or `undefined`. A script still waiting for its turn when `signal` aborts rejects with its reason. */
export type Evaluate = (script: Script, scope: Scope, signal?: AbortSignal) => Promise<unknown>;

/** A value this large that is read twice stays in the sandbox, or a loop over a list would copy the list for each item. */
const KEEP_FROM_BYTES = 2048;
const KEEP_AT_MOST_BYTES = 16 * 2 ** 20;
const IDLE_MS = 1000;

/** Runs scripts in turn on an interpreter, which it starts on first use and replaces when that is broken or bloated. */
export function evaluatorOver(start: () => Promise<Interpreter>): Evaluate {
  let interpreter: Interpreter | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let idle: ReturnType<typeof setTimeout> | undefined;
  let kept = new WeakMap<object, number | "read once">();
  let keptBytes = 0;

  function stop(): void {
    interpreter?.stop();
    interpreter = undefined;
    kept = new WeakMap();
    keptBytes = 0;
  }

  function bind({ path, value }: Piece): Binding {
    if (typeof value !== "object" || value === null) return { path, json: JSON.stringify(value) };
    const known = kept.get(value);
    if (typeof known === "number") return { path, keptAs: known };
    const json = JSON.stringify(value);
    if (json.length < KEEP_FROM_BYTES) return { path, json };
    if (known) keptBytes += json.length;
    // The running total is a number that no other kept value has.
    kept.set(value, known ? keptBytes : "read once");
    return { path, json, keptAs: known && keptBytes };
  }

  async function run(script: Script, scope: Scope, signal?: AbortSignal): Promise<Reply> {
    signal?.throwIfAborted();
    clearTimeout(idle);
    if (keptBytes > KEEP_AT_MOST_BYTES) stop();
    interpreter ??= await start();
    const bindings = narrow(script, scope).map(bind);
    const roots = [...new Set(bindings.map(({ path }) => path[0] as string))];
    const reply = await interpreter.run({ body: script.body, roots, bindings, isolated: script.hidesErrors });
    if (reply.state === "broken") stop();
    if (reply.state === "grown") {
      idle = setTimeout(stop, IDLE_MS);
      idle.unref?.();
    }
    return reply;
  }

  return async (script, scope, signal) => {
    const turn = queue.then(() => run(script, scope, signal));
    queue = turn.then(ignore, ignore);
    const { json, error } = await turn;
    if (error !== undefined) throw new ExpressionError(error);
    return json === undefined ? undefined : JSON.parse(json);
  };
}

const ignore = (): void => {};
