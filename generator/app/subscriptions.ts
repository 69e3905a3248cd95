import { events } from "../../lib/catalog/events.ts";
import type { Plan } from "../../lib/engine/plan.ts";

/** An event that the App sends to the server. */
export interface Subscription {
  event: string;
  method: string;
  includeOwn: boolean;
}

/** One for each event that any trigger names, in the catalog's order. */
export function subscriptionsOf(plan: Plan): Subscription[] {
  const triggers = plan.workflows.flatMap(({ triggers }) => triggers.filter((trigger) => trigger.type === "event"));
  return events.flatMap(({ name, methods }) => {
    const matching = triggers.filter(({ event }) => event === name);
    const includeOwn = matching.some((trigger) => trigger.includeOwn);
    return matching.length === 0 ? [] : methods.map((method) => ({ event: name, method, includeOwn }));
  });
}
