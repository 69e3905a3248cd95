import { findEvent } from "../../lib/catalog/events.ts";
import { descriptionOf, findOperation, nearestOperations } from "../../lib/catalog/operations.ts";
import { search } from "../../lib/catalog/search.ts";
import { signaturesOf } from "../../lib/draft/signatures.ts";

interface Asked {
  operationIds?: string[];
  eventInterfaces?: string[];
}

/** One wrong name does not cost the answer for the others. Throws if no name is right. */
export async function endpointSchemas({ operationIds = [], eventInterfaces = [] }: Asked): Promise<string> {
  const operations = [...new Set(operationIds.flatMap((id) => findOperation(id)?.name ?? []))];
  const events = eventInterfaces.filter(findEvent);
  const unknown = [
    ...operationIds.filter((id) => !findOperation(id)).map((id) => refusal("operation", id, nearestOperations(id))),
    ...eventInterfaces.filter((name) => !findEvent(name)).map((name) => refusal("event", name, nearestEvents(name))),
  ];
  if (operations.length + events.length === 0)
    throw new Error(unknown.join("\n") || "Give operationIds or eventInterfaces. get_capability_guide finds them.");

  const notes = operations.filter(descriptionOf).map((name) => `${name}: ${descriptionOf(name)}`);
  return [
    ...unknown,
    await signaturesOf({ operations, events }),
    ...(notes.length > 0 ? ["\n# From the OpenAPI files. Where they differ, the signatures hold.", ...notes] : []),
  ].join("\n");
}

const nearestEvents = (name: string): string[] => search(name, 6).events.map((event) => event.name);

function refusal(kind: string, name: string, nearest: string[]): string {
  const fix = nearest.length > 0 ? `Did you mean ${nearest.join(" or ")}?` : "Search with get_capability_guide.";
  return `There is no ${kind} ${JSON.stringify(name)}. ${fix}`;
}
