import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Routes } from "../rocketchat/route.ts";
import summaries from "./data/operations.json";
import { standAlone } from "./definitions.ts";
import { inputRules } from "./input-rules.ts";
import { createNearest } from "./nearest.ts";
import { createLookup } from "./spellings.ts";
import type { Operation, OperationSummary, StoredOperation } from "./types.ts";
import { perUpdate } from "./update.ts";

// TypeScript widens a JSON file's strings, so it cannot see that `effect`, or a schema's `type`, is one of a few.
const rows = summaries as Record<string, Omit<OperationSummary, "name">>;
const named = new Map<string, OperationSummary>();

function builtInNamed(name: string): OperationSummary | undefined {
  const row = Object.hasOwn(rows, name) ? rows[name] : undefined;
  if (row && !named.has(name)) named.set(name, { name, ...row });
  return named.get(name);
}

/** `allOperations` also has those of an update. */
export const builtInOperations = (): OperationSummary[] =>
  Object.keys(rows).flatMap((name) => builtInNamed(name) ?? []);

const lookUp = createLookup(builtInOperations);

/** Most projects use short names only, and then no other operation is read. */
export const findBuiltIn = (spelling: string): OperationSummary | undefined =>
  builtInNamed(spelling) ?? lookUp(spelling);

const updated = perUpdate((update) => {
  // A later Gantry may have built in what an older update added.
  const added = update.operations.filter(({ summary }) => ![summary.name, ...summary.routes].some(findBuiltIn));
  const stored = new Map(added.map(({ summary, stored }) => [summary, stored]));
  return { stored, find: createLookup(() => [...stored.keys()]), descriptions: new Map(update.descriptions) };
});

export const allOperations: () => OperationSummary[] = perUpdate(() => [
  ...builtInOperations(),
  ...updated().stored.keys(),
]);

const nearest = perUpdate(() => createNearest(allOperations()));

/** By short name, route or OpenAPI id. */
export const findOperation = (spelling: string): OperationSummary | undefined =>
  findBuiltIn(spelling) ?? updated().find(spelling);

/** The short names that an unknown spelling most likely means, for a problem's fix. */
export const nearestOperations = (text: string): string[] => nearest()(text);

export const descriptionOf = (name: string): string | undefined => updated().descriptions.get(name);

export async function loadOperation(name: string): Promise<Operation> {
  const [{ summary, stored }, shared] = await Promise.all([loadStored(name), import("./data/definitions.json")]);
  const { request, response, ignored, unsendable } = stored;
  const definitions = shared.default as unknown as Record<string, Schema>;
  return {
    ...summary,
    request,
    response: standAlone(response, definitions),
    ...(ignored && { ignored }),
    ...(unsendable && { unsendable }),
  };
}

/** By short name, in order of name. A virtual operation gives the routes of the operations behind it. */
export async function loadRoutes(names: Iterable<string>): Promise<Routes> {
  const loaded = await Promise.all(
    [...names].map(async (name) => {
      const { summary, stored } = await loadStored(name);
      const { route, request, behind = [] } = stored;
      return Object.entries(
        route ? { [summary.name]: { ...route, ...inputRules(route, request) } } : await loadRoutes(behind),
      );
    }),
  );
  return Object.fromEntries(loaded.flat().sort(([a], [b]) => (a < b ? -1 : 1)));
}

async function loadStored(name: string): Promise<{ summary: OperationSummary; stored: StoredOperation }> {
  const summary = findOperation(name);
  if (!summary) throw new Error(`The catalog has no operation "${name}".`);
  const added = updated().stored.get(summary);
  return { summary, stored: added ?? (await import(`./data/schemas/${summary.domain}.json`)).default[summary.name] };
}
