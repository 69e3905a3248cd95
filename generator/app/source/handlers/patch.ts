import type {
  IMessageBuilder,
  IMessageExtender,
  IRoomBuilder,
  IRoomExtender,
} from "@rocket.chat/apps-engine/definition/accessors";
import type { IEmailDescriptor, IPreEmailSentContext } from "@rocket.chat/apps-engine/definition/email";
import type { IMessage } from "@rocket.chat/apps-engine/definition/messages";
import type { IRoom } from "@rocket.chat/apps-engine/definition/rooms";
import { patched } from "../../../runtime/bridge/protocol.ts";
import type { Context } from "../helpers/context.ts";
import { patchOrThrow } from "./prevent.ts";
import type { AwaitedSubscription } from "./subscription.ts";

interface Customized {
  customFields?: Record<string, unknown>;
}

export async function extendMessage(
  context: Context,
  subscription: AwaitedSubscription,
  message: IMessage,
  extender: IMessageExtender,
): Promise<IMessage> {
  const patch = await patchOrThrow<IMessage>(context, subscription, message);
  addCustomFields(extender, message, patch);
  return extender.addAttachments(patch.attachments ?? []).getMessage();
}

export async function extendRoom(
  context: Context,
  subscription: AwaitedSubscription,
  room: IRoom,
  extender: IRoomExtender,
): Promise<IRoom> {
  addCustomFields(extender, room, await patchOrThrow<IRoom>(context, subscription, room));
  return extender.getRoom();
}

export async function modifyMessage(
  context: Context,
  subscription: AwaitedSubscription,
  message: IMessage,
  builder: IMessageBuilder,
): Promise<IMessage> {
  return patched(builder.getMessage(), await patchOrThrow<IMessage>(context, subscription, message));
}

export async function modifyRoom(
  context: Context,
  subscription: AwaitedSubscription,
  room: IRoom,
  builder: IRoomBuilder,
): Promise<IRoom> {
  return patched(builder.getRoom(), await patchOrThrow<IRoom>(context, subscription, room));
}

export async function modifyEmail(
  context: Context,
  subscription: AwaitedSubscription,
  { email }: IPreEmailSentContext,
): Promise<IEmailDescriptor> {
  return patched(email, await patchOrThrow<IEmailDescriptor>(context, subscription, { email }));
}

/** An extender only adds: it throws for a field that is there already. */
function addCustomFields(extender: IMessageExtender | IRoomExtender, present: Customized, patch: Customized): void {
  for (const [key, value] of Object.entries(patch.customFields ?? {})) {
    if (!(key in (present.customFields ?? {}))) extender.addCustomField(key, value);
  }
}
