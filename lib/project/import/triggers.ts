import { accessor } from "../rename.ts";
import type { Trigger } from "../schema.ts";
import { memberOf } from "../values.ts";
import type { Notes } from "./notes.ts";

/** By name, the schemas of a workflow's parameters. Those that a trigger brings are added. */
export type Params = Map<string, unknown>;

const OF_COMMAND = new Map([
  ["room", { type: "object", template: "{{event.room}}" }],
  ["sender", { type: "object", template: "{{event.sender}}" }],
  ["query", { type: "string", template: "{{event.text}}" }],
  ["threadId", { type: "string", template: "{{event?.threadId}}" }],
]);
const CONVERSIONS = new Map([
  ["string", "value"],
  ["number", "Number(value)"],
  ["integer", "Number(value)"],
  ["boolean", 'value === "true"'],
]);

export const COMMAND_PARAMS: string[] = [...OF_COMMAND.keys()];

/** The parameter in which an event's payload arrives. */
export function payloadKeyOf(event: string): string {
  if (/Message(?:Sent|Delete|Updated)/.test(event)) return "message";
  return /Room(?:Create|Delete)|LivechatRoom(?:Started|Closed|Saved)/.test(event) ? "room" : "context";
}

/** `used` are the names that the workflow reads from `params`. */
export function eventTrigger(event: string, params: Params, used: Set<string>, notes: Notes): Trigger {
  const key = payloadKeyOf(event);
  // There, `params.room` stands for `params.message.room`.
  const members = [...used].filter((name) => !params.has(name) && name !== key);
  for (const name of [key, ...members]) if (!params.has(name)) params.set(name, name === key ? { type: "object" } : {});
  const isPre = event.startsWith("IPre");
  if (isPre) notes.add(`\`${event}\` lets every action through until the workflow's \`output\` gives a verdict.`);
  const mapped = members.map((name) => [name, `{{event?.[${JSON.stringify(name)}]}}`]);
  return {
    type: "event",
    event,
    ...(isPre && { onError: "allow" }),
    params: Object.fromEntries([[key, "{{event}}"], ...mapped]),
  };
}

export function commandTrigger(
  { command, description }: { command: string; description?: string },
  params: Params,
  used: Set<string>,
  notes: Notes,
): Trigger {
  notes.add(`\`/${command}\` had no roles, so it has \`roles: [any]\`: everyone can run it, with the server's rights.`);
  for (const name of used) if (!params.has(name)) params.set(name, { type: OF_COMMAND.get(name)?.type ?? "string" });
  const mapped = [...params].flatMap(([name, schema]) => {
    const type = String(memberOf(schema, "type"));
    const own = OF_COMMAND.get(name);
    const template = own?.type === type ? own.template : namedArgument(name, CONVERSIONS.get(type));
    if (!template) notes.add(`\`/${command}\` cannot supply \`params${accessor(name)}\`.`);
    return template ? [[name, template]] : [];
  });
  return { type: "command", command, description, roles: ["any"], params: Object.fromEntries(mapped) };
}

/** There, a word `name=value` after a command sets that parameter. */
function namedArgument(name: string, conversion: string | undefined): string | undefined {
  const prefix = JSON.stringify(`${name}=`);
  const values = `event.args.filter((word) => word.startsWith(${prefix})).map((word) => word.slice(${name.length + 1}))`;
  return conversion && `{{${values}${conversion === "value" ? "" : `.map((value) => ${conversion})`}?.[0]}}`;
}
