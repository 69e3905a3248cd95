import type { CommandTriggerPlan } from "../../../lib/engine/plan.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import type { Route } from "../../../lib/rocketchat/route.ts";
import { stringsOf } from "../account/session.ts";
import type { Dispatcher } from "../durable/dispatcher.ts";
import { oneLine } from "../durable/failure.ts";
import { log } from "../log.ts";
import { type Hearing, hear } from "./hear.ts";
import type { Listener } from "./listeners.ts";
import { type Answer, COMMAND_TIMEOUT_MS, type Delivery } from "./protocol.ts";
import { fieldsOf } from "./request.ts";

const ROLES: Route = { method: "GET", path: "/api/v1/roles.list", effect: "read" };
/** A role that an admin made has such an id. A built-in one has its name for an id. */
const GENERATED_ID = /^[\da-z]{17,24}$/i;

/** Runs the workflows of a command that its sender's roles allow, and gives what the sender is shown. */
export async function answerCommand(
  dispatcher: Dispatcher,
  listeners: Listener<CommandTriggerPlan>[],
  delivery: Delivery,
  send: Send,
): Promise<Answer> {
  const start = performance.now();
  const command = `/${delivery.name}`;
  const held = ["any", ...stringsOf(fieldsOf(delivery.payload.sender).roles)];
  const allows = ({ trigger }: Listener<CommandTriggerPlan>): boolean =>
    trigger.roles.some((role) => held.includes(role));
  if (!listeners.every(allows)) held.push(...(await namesOf(held, send)));

  const left = COMMAND_TIMEOUT_MS - (performance.now() - start);
  const replies = await Promise.all(
    listeners.filter(allows).map(async (listener) => {
      const hearing = await hear(dispatcher, listener, delivery, left);
      return hearing.status === "filtered" ? [] : [replyTo(hearing, command, listener)];
    }),
  );
  if (replies.flat().length > 0) return { reply: replies.flat().filter(Boolean).join("\n") };
  const refused = listeners.find((listener) => !allows(listener));
  if (!refused) return { reply: `${command} has nothing to do for that.` };
  return { reply: `You may not use ${command}. It needs the role ${refused.trigger.roles.join(" or ")}.` };
}

async function namesOf(ids: string[], send: Send): Promise<string[]> {
  if (!ids.some((id) => GENERATED_ID.test(id))) return [];
  const { roles } = fieldsOf(await send(ROLES, {}));
  const all = Array.isArray(roles) ? roles.map(fieldsOf) : [];
  return all.filter(({ _id }) => ids.includes(String(_id))).map(({ name }) => String(name));
}

function replyTo(
  hearing: Hearing,
  command: string,
  { workflow, trigger }: Listener<CommandTriggerPlan>,
): string | undefined {
  switch (hearing.status) {
    case "answered":
      return hearing.answer.reply;
    case "unfit":
      return `${command} cannot use that. ${hearing.why}`;
    case "failed":
      log(`${workflow.name}, on ${command}: ${oneLine(hearing.why ?? "")}`);
      // The cause may tell of what only the server's user can see.
      return `${command} failed. ${trigger.roles.includes("any") ? "An admin can see why in the server's log." : hearing.why}`;
    case "declined":
      return `${command} was declined.`;
    case "skipped":
      return `${command} is already running.`;
    default:
      return `${command} has started, and goes on.`;
  }
}
