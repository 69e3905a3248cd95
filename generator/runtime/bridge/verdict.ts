import type { EventTriggerPlan } from "../../../lib/engine/plan.ts";
import type { Dispatcher } from "../durable/dispatcher.ts";
import { hear } from "./hear.ts";
import type { Listener } from "./listeners.ts";
import { type Answer, type Delivery, patched, UNCHECKED } from "./protocol.ts";
import { fieldsOf } from "./request.ts";
import { timeoutOf } from "./timeout.ts";

type Listeners = Listener<EventTriggerPlan>[];

/** One answer to a pre-event, from all of its workflows. The first that prevents decides. */
export async function verdictOn(dispatcher: Dispatcher, listeners: Listeners, delivery: Delivery): Promise<Answer> {
  const start = performance.now();
  async function answerOf(listener: Listeners[number], payload: Delivery["payload"]): Promise<Answer> {
    const left = timeoutOf(listener.trigger) - (performance.now() - start);
    const hearing = await hear(dispatcher, listener, { ...delivery, payload }, left);
    if (hearing.status === "answered") return hearing.answer;
    return hearing.status === "filtered" || listener.trigger.onError !== "block"
      ? {}
      : { prevent: true, reason: UNCHECKED };
  }

  const { name, payload } = delivery;
  // Rewrites take turns, each on what the last has left, or one would undo another.
  const rewrites = name.endsWith("Modify") || name === "IPreEmailSent";
  const together = rewrites ? [] : listeners.map((listener) => answerOf(listener, payload));
  let patch: Answer["patch"];
  for (const [index, listener] of listeners.entries()) {
    const answer = await (together[index] ?? answerOf(listener, withPatch(delivery, patch)));
    if (answer.prevent) return { prevent: true, reason: answer.reason };
    if (answer.patch) patch = rewrites ? patched(patch ?? {}, answer.patch) : extended(patch ?? {}, answer.patch);
  }
  return { patch };
}

function withPatch({ name, payload }: Delivery, patch: Answer["patch"]): Delivery["payload"] {
  if (!patch) return payload;
  return name === "IPreEmailSent"
    ? { ...payload, email: patched(fieldsOf(payload.email), patch) }
    : patched(payload, patch);
}

function extended(earlier: Record<string, unknown>, later: Record<string, unknown>): Record<string, unknown> {
  const attachments = [earlier.attachments, later.attachments].flatMap((list) => list ?? []);
  return { ...patched(later, earlier), ...(attachments.length > 0 && { attachments }) };
}

/** One answer to a UIKit event. Nothing, if a workflow gave none, so that a form stays open. */
export async function reactionTo(
  dispatcher: Dispatcher,
  listeners: Listeners,
  delivery: Delivery,
): Promise<Answer | undefined> {
  const hearings = await Promise.all(listeners.map((one) => hear(dispatcher, one, delivery, timeoutOf(one.trigger))));
  // A run that is under way has taken the form, which must then not be sent again.
  if (hearings.some(({ status }) => status === "failed" || status === "unfit")) return undefined;
  const answers = hearings.flatMap((hearing) => (hearing.status === "answered" ? hearing.answer : []));
  return {
    reply: answers.flatMap(({ reply }) => reply || []).join("\n"),
    modal: answers.find(({ modal }) => modal)?.modal,
    errors: Object.assign({}, ...answers.map(({ errors }) => errors)),
  };
}
