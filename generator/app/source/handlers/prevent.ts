import {
  AppsEngineException,
  FileUploadNotAllowedException,
  UserNotAllowedException,
} from "@rocket.chat/apps-engine/definition/exceptions";
import type { IMessage } from "@rocket.chat/apps-engine/definition/messages";
import type { IFileUploadContext } from "@rocket.chat/apps-engine/definition/uploads";
import { type Answer, UNCHECKED } from "../../../runtime/bridge/protocol.ts";
import { ask } from "../bridge/send.ts";
import { type Context, logFailure } from "../helpers/context.ts";
import { notify } from "../helpers/notify.ts";
import { type AwaitedSubscription, deliveryOf } from "./subscription.ts";

/** The server's answer, or else that of `onError`. The engine would take any error for a yes. */
async function verdictOn(context: Context, subscription: AwaitedSubscription, payload: object): Promise<Answer> {
  const { event, timeout, onError } = subscription;
  try {
    const delivery = deliveryOf(context, subscription, payload);
    return delivery ? { ...(await ask<Answer>(context, delivery, timeout)) } : {};
  } catch (error) {
    logFailure(context, `${event} got no answer, so the action is ${onError}ed.`, error);
    return onError === "block" ? { prevent: true, reason: UNCHECKED } : {};
  }
}

/** For the interfaces that prevent by returning true. That carries no reason, so it goes to the log. */
export async function isPrevented(
  context: Context,
  subscription: AwaitedSubscription,
  payload: object,
): Promise<boolean> {
  const { prevent = false, reason } = await verdictOn(context, subscription, payload);
  if (prevent && reason) context.app.getLogger().info(`${subscription.event} prevented the action: ${reason}`);
  return prevent;
}

/** Rocket.Chat drops a prevented message in silence, so its writer is shown the reason. */
export async function isMessagePrevented(
  context: Context,
  subscription: AwaitedSubscription,
  message: IMessage,
): Promise<boolean> {
  const { prevent = false, reason } = await verdictOn(context, subscription, message);
  if (prevent && reason) await notify(context, message.editor ?? message.sender, message, reason);
  return prevent;
}

/** For all other pre-events, which prevent by throwing an exception of the engine's. It gives the patch. */
export async function patchOrThrow<Patch>(
  context: Context,
  subscription: AwaitedSubscription,
  payload: object,
  Exception = AppsEngineException,
): Promise<Partial<Patch>> {
  const { prevent, reason, patch = {} } = await verdictOn(context, subscription, payload);
  if (prevent) throw new Exception(reason || "This is not allowed here.");
  // The server has held it to the fields of this event.
  return patch as Partial<Patch>;
}

export async function guardMembership(
  context: Context,
  subscription: AwaitedSubscription,
  move: object,
): Promise<void> {
  await patchOrThrow(context, subscription, move, UserNotAllowedException);
}

export async function guardConversation(
  context: Context,
  subscription: AwaitedSubscription,
  room: object,
): Promise<void> {
  await patchOrThrow(context, subscription, room);
}

/** The file's content stays in the workspace. */
export async function guardUpload(
  context: Context,
  subscription: AwaitedSubscription,
  { file }: IFileUploadContext,
): Promise<void> {
  await patchOrThrow(context, subscription, { file }, FileUploadNotAllowedException);
}
