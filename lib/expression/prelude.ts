type Compiled = (...roots: unknown[]) => unknown;
type Tree = Record<string, unknown>;
type Request = [body: string, roots: string[], bindings: [path: string[], value: unknown, keptAs?: number][]];

/**
 * Sets up a QuickJS realm and gives the function that runs jobs in it. Its source is what enters the sandbox, so it may
 * refer to nothing outside itself. A `shared` realm is frozen whole, so that no script can leave a trace in it.
 *
 * A reply is `=` and JSON (nothing for `undefined`), `!` and an error, or `?` and an error that freezing may have caused.
 */
export function prelude(
  callHost: (request: string) => string,
  helpers: string,
  shared: boolean,
): (job: string) => string {
  const { parse, stringify } = JSON;
  const global: Tree = globalThis;
  const compiled = new Map<string, Compiled>();
  const kept = new Map<number, unknown>();

  for (const name of helpers.split(" ")) {
    const path = name.split(".");
    const key = path.pop() as string;
    const owner = path.reduce((tree, step) => tree[step] as Tree, global);
    owner[key] = function (this: unknown, ...args: unknown[]): unknown {
      const { value, error } = parse(
        callHost(stringify([name, ...(path.includes("prototype") ? [this, ...args] : args)])),
      );
      if (error) throw new Error(`${key}: ${error}`);
      return value;
    };
  }
  // Nothing ever runs their callbacks.
  for (const name of ["Promise", "FinalizationRegistry"]) delete global[name];

  function freezeData(value: unknown): unknown {
    if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(freezeData);
    return value;
  }

  function freezeRealm(): void {
    const iterator = [].values() as unknown as { map(each: unknown): unknown };
    const wrapped = (global.Iterator as { from(source: unknown): unknown }).from({ next() {} });
    const iterators = [iterator, iterator.map(String), wrapped, new Map().keys(), new Set().keys(), "".matchAll(/a/g)];
    const functions = Function(
      "return [function* () {}, async function () {}, async function* () {}, (async () => {})()]",
    )();
    // Besides the globals, the prototypes that only a value leads to.
    const reached = new Set<unknown>([global, ""[Symbol.iterator](), ...iterators, ...functions]);
    for (const object of reached) {
      if (Object(object) !== object) continue;
      reached.add(Object.getPrototypeOf(Object.freeze(object)));
      for (const key of Reflect.ownKeys(object as object)) {
        const { value, get, set } = Object.getOwnPropertyDescriptor(object, key) as PropertyDescriptor;
        reached.add(value).add(get).add(set);
      }
    }
  }

  /** JSON would turn each of these into `null` or `{}` without a word. */
  function toData(this: Tree, key: string, value: unknown): unknown {
    if (typeof value === "number" && !Number.isFinite(value))
      throw new Error(`it gives ${value}, which is not a usable number`);
    if (typeof value === "function") throw new Error("it gives a function, not a value; is a `()` missing?");
    if (typeof value !== "object") return value;
    if (value === null && this[key] instanceof Date) throw new Error("it gives an invalid date");
    if (value instanceof Map) return Object.fromEntries(value);
    return value && !Array.isArray(value) && Symbol.iterator in value ? [...(value as Iterable<unknown>)] : value;
  }

  function run([body, roots, bindings]: Request): unknown {
    const scope: Tree = {};
    for (const [path, given, keptAs] of bindings) {
      if (keptAs !== undefined && !kept.has(keptAs)) kept.set(keptAs, freezeData(given));
      let tree = scope;
      path.forEach((key, depth) => {
        const value = depth < path.length - 1 ? {} : keptAs === undefined ? given : kept.get(keptAs);
        if (!Object.hasOwn(tree, key)) tree[key] = value;
        tree = tree[key] as Tree;
      });
    }
    const key = `${roots}:${body}`;
    const script = compiled.get(key) ?? (Function(...roots, `"use strict"; {${body}\n}`) as Compiled);
    compiled.set(key, script);
    return script(...roots.map((root) => scope[root]));
  }

  if (shared) freezeRealm();
  return (job) => {
    try {
      return `=${stringify(run(parse(job)), toData) ?? ""}`;
    } catch (error) {
      // The host names running out of memory, which can leave no room even for the error.
      if (error === null || (error as Error)?.message === "out of memory") throw null;
      const message = error instanceof Error ? error.message : typeof error === "string" ? error : stringify(error);
      return `${shared && error instanceof TypeError ? "?" : "!"}${message}`;
    }
  };
}
