import type { EventOffer } from "./offers.ts";
import type * as source from "./source/index.ts";

export type Helper = keyof typeof source;

/** The pre-events whose interface needs more than its kind says. */
const BY_EVENT: Record<string, Helper> = {
  IPreMessageSentPrevent: "isMessagePrevented",
  IPreMessageUpdatedPrevent: "isMessagePrevented",
  IPreRoomUserJoined: "guardMembership",
  IPreRoomUserLeave: "guardMembership",
  IPreFileUpload: "guardUpload",
  IPreLivechatRoomCreatePrevent: "guardConversation",
  IPreRoomCreateExtend: "extendRoom",
  IPreRoomCreateModify: "modifyRoom",
};

const BY_KIND: Record<EventOffer["kind"], Helper> = {
  post: "forwardEvent",
  prevent: "isPrevented",
  extend: "extendMessage",
  modify: "modifyMessage",
  email: "modifyEmail",
  uikit: "answerInteraction",
};

/** The function of the App's source that handles an event. */
export function helperFor({ name, kind }: EventOffer): Helper {
  return BY_EVENT[name] ?? BY_KIND[kind];
}
