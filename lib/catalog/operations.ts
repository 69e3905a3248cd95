import type { Schema } from "@cfworker/json-schema";
import type { Routes } from "../rocketchat/route.ts";
import summaries from "./data/operations.json";
import { standAlone } from "./definitions.ts";
import { inputRules } from "./input-rules.ts";
import { createNearest } from "./nearest.ts";
import { createLookup } from "./spellings.ts";
import type { Operation, OperationSummary, StoredOperation } from "./types.ts";

// TypeScript widens a JSON file's strings, so it cannot see that `effect`, or a schema's `type`, is one of a few.
export const operations = Object.entries(summaries).map(([name, rest]) => ({ name, ...rest }) as OperationSummary);

/** By short name, route or OpenAPI id. */
export const findOperation: (spelling: string) => OperationSummary | undefined = createLookup(operations);

/** The short names that an unknown spelling most likely means, for a problem's fix. */
export const nearestOperations: (text: string) => string[] = createNearest(operations);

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
  const domain = await import(`./data/schemas/${summary.domain}.json`);
  return { summary, stored: domain.default[summary.name] };
}
