import { CalendarClock, type LucideIcon, SquareSlash, Webhook, Wrench, Zap } from "lucide-react";
import type { Trigger, Workflow } from "../../lib/project/schema.ts";

type TriggerOf<Type extends Trigger["type"]> = Extract<Trigger, { type: Type }>;

interface TriggerKind<Type extends Trigger["type"]> {
  title: string;
  summary: string;
  icon: LucideIcon;
  blank(): TriggerOf<Type>;
  /** The line under its title on the canvas. */
  detail(trigger: TriggerOf<Type>, workflow: Workflow): string;
}

const KINDS: { [Type in Trigger["type"]]: TriggerKind<Type> } = {
  tool: {
    title: "Tool call",
    summary: "An agent calls the workflow by its name.",
    icon: Wrench,
    blank: () => ({ type: "tool" }),
    detail: (_, { name }) => name,
  },
  event: {
    title: "Event",
    summary: "Something happens in the workspace, such as a new message or user.",
    icon: Zap,
    blank: () => ({ type: "event", event: "" }),
    detail: ({ event }) => event,
  },
  command: {
    title: "Slash command",
    summary: "Someone types a command in Rocket.Chat.",
    icon: SquareSlash,
    blank: () => ({ type: "command", command: "", roles: [] }),
    detail: ({ command }) => command.replace(/^\/?/, "/"),
  },
  webhook: {
    title: "Webhook",
    summary: "Another service sends a request.",
    icon: Webhook,
    blank: () => ({ type: "webhook", path: "" }),
    detail: ({ path }) => path.replace(/^\/?/, "/hooks/"),
  },
  schedule: {
    title: "Schedule",
    summary: "A time comes, such as nine on each weekday.",
    icon: CalendarClock,
    blank: () => ({
      type: "schedule",
      cron: "0 9 * * 1-5",
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    }),
    detail: ({ cron }) => cron,
  },
};

export const TRIGGER_TYPES = Object.values(KINDS).map(({ blank }) => blank().type);

export function triggerKindOf<Type extends Trigger["type"]>(type: Type): TriggerKind<Type> {
  return KINDS[type];
}

export function triggersOf({ triggers = [{ type: "tool" }] }: Workflow): Trigger[] {
  return triggers;
}

/** How the canvas, the selection and the layout name a trigger. No step's id can hold a colon. */
export function triggerId(index: number): string {
  return `trigger:${index}`;
}

export function triggerIndexOf(id: string): number | undefined {
  const [, index] = /^trigger:(\d+)$/.exec(id) ?? [];
  return index === undefined ? undefined : Number(index);
}
