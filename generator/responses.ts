import { loadOperation } from "../lib/catalog/operations.ts";
import { createPracticeWorkspace } from "../lib/practice/workspace.ts";
import { routesBehind } from "../lib/rocketchat/behind.ts";
import type { Routes } from "../lib/rocketchat/route.ts";
import { sampleOf } from "../lib/trial/sample.ts";

const { models } = createPracticeWorkspace();

/** An answer for each of these operations that the practice workspace does not model, from its response schema. */
export async function sampleResponses(operations: string[], routes: Routes): Promise<Record<string, unknown>> {
  const unmodelled = operations.filter((name) => routesBehind(name, routes).some(([, route]) => !models(route)));
  const loaded = await Promise.all(unmodelled.map((name) => loadOperation(name)));
  return Object.fromEntries(loaded.map(({ name, response }) => [name, sampleOf(response)]));
}
