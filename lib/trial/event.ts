// How a trigger's event begins a test run.
import type { RunResult } from "../engine/outcome.ts";
import type { MappedTriggerPlan, Plan, WorkflowPlan } from "../engine/plan.ts";
import type { Ports } from "../engine/ports.ts";
import { messageOf } from "../engine/stop.ts";
import { argumentsFor } from "../engine/trigger.ts";
import type { RoomType } from "../practice/records.ts";
import { addLivedInRoom } from "../practice/seed.ts";
import type { Store } from "../practice/store.ts";
import { type Fields, isFields } from "../rocketchat/fields.ts";

/** What errors name in the place of a step, when a trigger starts no run. */
const FILTER = "trigger.when";
const MAPPING = "trigger";

const ROOM_TYPES: RoomType[] = ["c", "p", "d", "l"];

export const isFiltered = ({ errors }: RunResult): boolean => errors?.[0]?.step === FILTER;

/** The trigger gave arguments that fit the workflow's `params`. */
export const isStarted = ({ errors = [] }: RunResult): boolean =>
  !errors.some(({ step = "" }) => [FILTER, MAPPING, "params"].includes(step));

/** The arguments, or else the result of a run that does not start. */
export async function beginning(
  plan: Plan,
  workflow: WorkflowPlan,
  trigger: MappedTriggerPlan,
  event: Fields,
  ports: Ports,
): Promise<{ args: Fields; result?: undefined } | { args?: undefined; result: RunResult }> {
  try {
    const args = await argumentsFor(plan, workflow, trigger, event, ports);
    const message = "The trigger's filter turned this event away, so no step ran.";
    return args ? { args } : { result: { status: "declined", errors: [{ step: FILTER, message }] } };
  } catch (error) {
    return { result: { status: "failed", errors: [{ step: MAPPING, message: messageOf(error) }] } };
  }
}

/** Makes the users, rooms and messages of an event true in the practice workspace. A webhook's body names none. */
export function furnishFor(event: unknown, store: Store): void {
  if (!isFields(event)) return;
  for (const [key, member] of Object.entries(event)) if (key !== "body") furnishFor(member, store);
  const { id: _id, username, roles, slugifiedName, sender, text = "" } = event;
  if (typeof _id !== "string") return;
  const t = ROOM_TYPES.find((type) => type === event.type);
  if (typeof username === "string" && Array.isArray(roles)) {
    const user = store.findUser("username", username) ?? store.findUser("_id", _id) ?? store.addUser(username, { _id });
    Object.assign(user, { username, roles: [...roles] });
  } else if (t) {
    const name = typeof slugifiedName === "string" ? slugifiedName : undefined;
    const room = store.findRoom("name", name) ?? store.findRoom("_id", _id) ?? addLivedInRoom(store, { _id });
    Object.assign(room, { name, t });
  } else if (isFields(sender) && isFields(event.room)) {
    const [room, author] = [store.findRoom("_id", event.room.id), store.findUser("username", sender.username)];
    if (room && author) store.addMessage(room, author, String(text), { _id });
  }
}
