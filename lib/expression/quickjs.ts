import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSRuntime, Scope } from "quickjs-emscripten-core";
import { HELPERS } from "./helpers.ts";
import { allowanceMs, type Job, MEMORY_LIMIT_MB, type Reply, TOO_SLOW } from "./job.ts";
import { prelude } from "./prelude.ts";

const PAGES_A_MB = 16;
/** What this build of QuickJS starts with. */
const INITIAL_MB = 16;
/** Larger, and the host's own stack would overflow first. */
const STACK_BYTES = 128 * 1024;
const TOO_LARGE = `it needs more than ${MEMORY_LIMIT_MB} MB of memory`;

/**
 * Scripts share one frozen realm, which costs a few microseconds each. One that trips over the freezing, say by sorting
 * a kept list, runs again in a realm of its own; a script has no effects, so nobody can tell.
 */
export async function loadQuickJs(): Promise<(job: Job) => Reply> {
  // QuickJS's own memory limit does not cap the total.
  const wasmMemory = new WebAssembly.Memory({
    initial: INITIAL_MB * PAGES_A_MB,
    maximum: MEMORY_LIMIT_MB * PAGES_A_MB,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
  let deadline = Number.POSITIVE_INFINITY;
  const newRuntime = (): QuickJSRuntime =>
    quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: () => performance.now() > deadline });
  const shared = openRealm(newRuntime(), new Scope(), true);
  const keptJson = new Map<number, string>();
  const keptInRealm = new Set<number>();

  function runIn(realm: Realm, { body, roots, bindings }: Job): string | undefined {
    const values = bindings.map(({ path, json, keptAs }) => {
      if (keptAs === undefined) return `[${JSON.stringify(path)}${json === undefined ? "" : `,${json}`}]`;
      if (realm !== shared) return `[${JSON.stringify(path)},${keptJson.get(keptAs)}]`;
      const value = keptInRealm.has(keptAs) ? "null" : keptJson.get(keptAs);
      keptInRealm.add(keptAs);
      return `[${JSON.stringify(path)},${value},${keptAs}]`;
    });
    const request = `[${JSON.stringify(body)},${JSON.stringify(roots)},[${values}]]`;
    deadline = performance.now() + allowanceMs(request.length);
    return realm(request);
  }

  function runAlone(job: Job): string | undefined {
    deadline = Number.POSITIVE_INFINITY;
    return Scope.withScope((scope) => runIn(openRealm(scope.manage(newRuntime()), scope, false), job));
  }

  return (job) => {
    for (const { json, keptAs } of job.bindings) if (keptAs !== undefined && json) keptJson.set(keptAs, json);
    try {
      let text = job.isolated ? "?" : runIn(shared, job);
      if (text?.startsWith("?")) text = runAlone(job);
      if (!text) return { error: performance.now() > deadline ? TOO_SLOW : TOO_LARGE, state: "broken" };
      const state = wasmMemory.buffer.byteLength > INITIAL_MB * 2 ** 20 ? "grown" : undefined;
      return text.startsWith("=") ? { json: text.slice(1) || undefined, state } : { error: text.slice(1), state };
    } catch (error) {
      return { error: error instanceof RangeError ? "it nests too deeply" : TOO_LARGE, state: "broken" };
    }
  };
}

/** Gives the prelude's reply, or nothing when time or memory ran out. */
type Realm = (request: string) => string | undefined;

function openRealm(runtime: QuickJSRuntime, scope: Scope, shared: boolean): Realm {
  const context = scope.manage(runtime.newContext());
  const setUp = scope.manage(context.evalCode(`"use strict"; (${prelude})`).unwrap());
  const host = context.newFunction("host", (request) => context.newString(callHelper(context.getString(request))));
  const args = [scope.manage(host), scope.manage(context.newString(Object.keys(HELPERS).join(" ")))];
  const run = context.callFunction(setUp, context.undefined, ...args, shared ? context.true : context.false).unwrap();
  scope.manage(run);
  return (request) => {
    const result = context.newString(request).consume((text) => context.callFunction(run, context.undefined, text));
    const reply = result.error ? undefined : context.getString(result.value);
    result.dispose();
    return reply;
  };
}

function callHelper(request: string): string {
  try {
    const [name, ...args] = JSON.parse(request) as [string, ...never[]];
    return JSON.stringify({ value: HELPERS[name]?.(...args) });
  } catch (error) {
    return JSON.stringify({ error: (error as Error).message });
  }
}
