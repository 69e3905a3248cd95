import { findEvent, loadEvent } from "../catalog/events.ts";
import { findOperation, loadOperation } from "../catalog/operations.ts";
import type { AppEvent, Operation } from "../catalog/types.ts";
import type { Project } from "../project/schema.ts";
import { link } from "./types/refs.ts";

/** The part of the catalog that one project names, by the project's own spelling. With it, checking is synchronous. */
export interface Catalog {
  operations: Map<string, Operation>;
  events: Map<string, AppEvent>;
}

export async function loadCatalog({ workflows }: Project): Promise<Catalog> {
  const operationIds = workflows.flatMap(({ steps }) =>
    steps.flatMap((step) => (step.type === "api_call" ? step.operationId : [])),
  );
  const eventNames = workflows.flatMap(({ triggers = [] }) =>
    triggers.flatMap((trigger) => (trigger.type === "event" ? trigger.event : [])),
  );
  const [operations, events] = await Promise.all([
    loadEach(operationIds, findOperation, loadOperation),
    loadEach(eventNames, findEvent, loadEvent),
  ]);
  for (const { request, response } of operations.values()) for (const schema of [request, response]) link(schema);
  for (const { payload } of events.values()) link(payload);
  return { operations, events };
}

async function loadEach<Entry>(
  spellings: string[],
  find: (spelling: string) => { name: string } | undefined,
  load: (name: string) => Promise<Entry>,
): Promise<Map<string, Entry>> {
  const loading = [...new Set(spellings)].flatMap((spelling) => {
    const found = find(spelling);
    return found ? load(found.name).then((entry) => [spelling, entry] as const) : [];
  });
  return new Map(await Promise.all(loading));
}
