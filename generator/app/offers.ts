import { events } from "../../lib/catalog/events.ts";
import type { EventSummary } from "../../lib/catalog/types.ts";
import type { EventTriggerPlan, Plan } from "../../lib/engine/plan.ts";
import { needsApp } from "../has-app.ts";
import { printLine } from "../print.ts";
import { timeoutOf } from "../runtime/bridge/timeout.ts";
import type { CommandOffer } from "./source/commands/command.ts";
import type { EndpointOffer } from "./source/endpoints/endpoint.ts";
import type { AwaitedSubscription, Subscription } from "./source/handlers/subscription.ts";

export interface EventOffer extends Pick<EventSummary, "name" | "kind" | "methods"> {
  subscription: Subscription | AwaitedSubscription;
}

/** What the App does for a plan. Triggers of one event, command or path share an entry. */
export interface Offers {
  events: EventOffer[];
  commands: CommandOffer[];
  endpoints: EndpointOffer[];
  /** Some UIKit event is answered with a private message. */
  repliesToInteractions: boolean;
}

export function offersOf({ workflows }: Plan): Offers {
  const listeners = new Map<string, EventTriggerPlan[]>();
  const commands = new Map<string, CommandOffer>();
  const endpoints = new Map<string, EndpointOffer>();
  let repliesToInteractions = false;
  for (const { triggers, description, output = {} } of workflows) {
    for (const trigger of triggers.filter(needsApp)) {
      if (trigger.type === "event") {
        listeners.set(trigger.event, [...(listeners.get(trigger.event) ?? []), trigger]);
        repliesToInteractions ||= trigger.event === "IUIKitInteractionHandler" && "reply" in output;
      } else if (trigger.type === "command" && !commands.has(trigger.command)) {
        const { command } = trigger;
        commands.set(command, { command, description: printLine(trigger.description ?? description) });
      } else if (trigger.type === "webhook") {
        const { path } = trigger;
        const own = trigger.methods.map((method) => method.toLowerCase() as Lowercase<typeof method>);
        endpoints.set(path, { path, methods: [...new Set([...(endpoints.get(path)?.methods ?? []), ...own])] });
      }
    }
  }
  return {
    events: events.flatMap((event) => {
      const triggers = listeners.get(event.name);
      return triggers ? { ...event, subscription: subscriptionOf(event, triggers) } : [];
    }),
    commands: [...commands.values()],
    endpoints: [...endpoints.values()],
    repliesToInteractions,
  };
}

/** Only the server can tell which triggers' `when` holds, so the App goes by the most patient and the strictest. */
function subscriptionOf({ name, kind }: EventSummary, triggers: EventTriggerPlan[]): EventOffer["subscription"] {
  const subscription = { event: name, includeOwn: triggers.some(({ includeOwn }) => includeOwn) || undefined };
  if (kind === "post") return subscription;
  const onError = triggers.some(({ onError }) => onError === "block") ? "block" : "allow";
  const timeout = Math.max(...triggers.map(timeoutOf));
  return { ...subscription, timeout, onError: kind === "uikit" ? undefined : onError };
}
