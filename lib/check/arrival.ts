import { CARRIED, type IntegrationEvent, type Supplied } from "../events/carried.ts";
import { codeAt } from "../project/code.ts";
import { COMPUTED, readsOf } from "./reads.ts";

/** One way in which a trigger can reach the server. Its texts are Markdown, and hold nothing that the author wrote. */
export interface Way {
  way: "client" | "app" | "integration" | "hook" | "clock";
  label: string;
  /** What sets it up. */
  summary: string;
  /** What the trigger's code reads and this way never supplies, such as `event.performedBy`. */
  missing: string[];
  /** Where this way gives less than the trigger promises. */
  limits: string[];
}

/** A trigger of a project or a plan. It may be half written. */
interface AnyTrigger {
  type: string;
  event?: string;
  app?: boolean;
}

const way = (way: Way["way"], label: string, summary: string, limits: string[] = []): Way => ({
  way,
  label,
  summary,
  missing: [],
  limits,
});

const CLIENT = way("client", "MCP client", "A client calls the workflow as a tool.");
const CLOCK = way("clock", "The server's clock", "The server runs it while it serves `--http`.");
const HOOK = way("hook", "Webhook", "A request to the server under `/hooks/`, with `WEBHOOK_SECRET`.");
const APP = way("app", "The App", "`npm run deploy` installs it.", [
  "A Community workspace cannot enable a private App.",
]);
const INTEGRATION = way("integration", "Outgoing integration", "`npm run connect` creates it, on any workspace.", [
  "Rocket.Chat does not send it again if the server is down.",
]);

const SOMETIMES_EMPTY = "Some releases of Rocket.Chat post it without its data, and then it starts nothing.";
const LIMITS: Record<IntegrationEvent, string[]> = {
  sendMessage: ["Beyond its text, thread and ids, a message holds only what the server's user may look up."],
  roomCreated: [
    "Only channels and private groups are reported.",
    "On some releases of Rocket.Chat, the server's user needs `view-room-administration` for it.",
  ],
  roomJoined: ["It never says who added the user.", SOMETIMES_EMPTY],
  roomLeft: ["It never says who removed the user.", SOMETIMES_EMPTY],
  userCreated: [
    "It never says who created the user.",
    "On some releases of Rocket.Chat, the server's user needs `view-full-other-user-info` for it.",
  ],
};

/** The ways in which a trigger can arrive, the fullest first. */
export function arrivalOf(trigger: AnyTrigger): Way[] {
  if (trigger.type === "tool") return [CLIENT];
  if (trigger.type === "schedule") return [CLOCK];
  if (trigger.type === "webhook") return trigger.app ? [HOOK, APP] : [HOOK];
  const carried = trigger.type === "event" ? CARRIED.get(trigger.event ?? "") : undefined;
  if (!carried) return [APP];
  const missing = missingOf(trigger, { ...carried.fields, time: "time" });
  return [APP, { ...INTEGRATION, missing, limits: [...LIMITS[carried.by], ...INTEGRATION.limits] }];
}

function missingOf(trigger: AnyTrigger, fields: Supplied): string[] {
  const reads = codeAt(trigger, ["when", "params"]).flatMap((code) =>
    code.references.flatMap((reference) => (reference.root === "event" ? readsOf(code, reference) : [])),
  );
  return [...new Set(reads.flatMap(({ path }) => firstLack(path, fields, "event") ?? []))].sort();
}

function firstLack([key, ...deeper]: string[], fields: Supplied, owner: string): string | undefined {
  if (key === undefined || key === COMPUTED) return undefined;
  const field = Object.hasOwn(fields, key) ? fields[key] : undefined;
  if (field === undefined) return `${owner}.${key}`;
  return typeof field === "string" ? undefined : firstLack(deeper, field, `${owner}.${key}`);
}
