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

/** A command has the `room` and the `sender` of this event. */
export const MESSAGE_EVENT = "IPostMessageSent";

const loadOperations = loader(findOperation, async (name) => {
  const operation = await loadOperation(name);
  return { ...operation, request: link(operation.request), response: link(operation.response) };
});

const loadEvents = loader(findEvent, async (name) => {
  const event = await loadEvent(name);
  return { ...event, payload: link(event.payload) };
});

export async function loadCatalog({ workflows }: Project): Promise<Catalog> {
  const steps = workflows.flatMap(({ steps }) => steps);
  const triggers = workflows.flatMap(({ triggers = [] }) => triggers);
  const [operations, events] = await Promise.all([
    loadOperations(steps.flatMap((step) => (step.type === "api_call" ? step.operationId : []))),
    loadEvents(
      triggers.flatMap((trigger) =>
        trigger.type === "event" ? trigger.event : trigger.type === "command" ? MESSAGE_EVENT : [],
      ),
    ),
  ]);
  return { operations, events };
}

/** Keeps what it has loaded, since the designer checks on every keystroke. Unknown spellings are left out. */
function loader<Entry>(
  find: (spelling: string) => { name: string } | undefined,
  load: (name: string) => Promise<Entry>,
): (spellings: string[]) => Promise<Map<string, Entry>> {
  const loaded = new WeakMap<object, Entry>();
  return async (spellings) => {
    const entries = new Map<string, Entry>();
    const loading = [...new Set(spellings)].map(async (spelling) => {
      const summary = find(spelling);
      if (!summary) return;
      const entry = loaded.get(summary) ?? (await load(summary.name));
      loaded.set(summary, entry);
      entries.set(spelling, entry);
    });
    await Promise.all(loading);
    return entries;
  };
}
