import type { EventTriggerPlan } from "../../engine/plan.ts";

const ROOM = "(?:anyRoom|channels|groups)";
const POSTS = "chat\\.(?:post|send)Message|rooms\\.(?:uploadFile|mediaConfirm)";

/** By event, the operations that fire it. */
const CAUSES = patterns({
  IPostMessageUpdated: "chat\\.update",
  IPostMessageDeleted: "chat\\.delete",
  IPostMessageReacted: "chat\\.react",
  IPostMessageFollowed: "chat\\.(?:un)?followMessage",
  IPostMessagePinned: "chat\\.(?:unP|p)inMessage",
  IPostMessageStarred: "chat\\.(?:unS|s)tarMessage",
  IPostMessageReported: "chat\\.reportMessage",
  IPostMessageSent: "(?:POST )?livechat/messages?",
  IPreFileUpload: "rooms\\.uploadFile",
  IPostRoomCreate: "(?:channels|groups|teams|dm|im)\\.create|rooms\\.createDiscussion",
  IPostRoomDeleted: "(?:anyRoom|channels|groups|rooms|teams|dm|im)\\.delete",
  IPostRoomUserJoined: `${ROOM}\\.(?:invite|join|addAll)|rooms\\.(?:join|invite)|teams\\.addMembers`,
  IPostRoomUserLeave: `${ROOM}\\.(?:kick|leave)|rooms\\.leave|teams\\.(?:removeMember|leave)`,
  IPostUserCreated: "users\\.(?:create|register)",
  IPostUserUpdated: "users\\.(?:update|updateOwnBasicInfo)",
  IPostUserDeleted: "users\\.delete",
  IPostUserLoggedOut: "users\\.logout",
  IPostUserStatusChanged: "users\\.setStatus",
  IPostLivechatRoomStarted: "(?:GET )?livechat/room",
  IPostLivechatRoomTransferred: "livechat/room\\.(?:forward|transfer)",
  IPostLivechatAgentAssigned: "livechat/(?:room\\.(?:forward|transfer)|inquiries\\.take)",
  IPostLivechatAgentUnassigned: "livechat/(?:room\\.(?:forward|transfer)|inquiries\\.returnAsInquiry)",
  IPostLivechatGuestSaved: "livechat/room\\.saveInfo",
  IPostLivechatRoomSaved: "livechat/room\\.saveInfo",
});

/** These send a message as the server's own user, which a trigger ignores unless it has `includeOwn`. */
const OWN_MESSAGES = patterns({
  IPostMessageSent: POSTS,
  IPostMessageSentToBot: POSTS,
  IPostSystemMessageSent: `${ROOM}\\.(?:invite|kick|rename|setTopic|setDescription|setAnnouncement)|chat\\.pinMessage`,
});

/** A pre-event has the causes of the post-event that follows it. */
const PRECEDED = new Map([
  ["IPreMessageSent", "IPostMessageSent"],
  ["IPreMessageUpdated", "IPostMessageUpdated"],
  ["IPreMessageDelete", "IPostMessageDeleted"],
  ["IPreRoomCreate", "IPostRoomCreate"],
  ["IPreRoomDelete", "IPostRoomDeleted"],
  ["IPreRoomUserJoined", "IPostRoomUserJoined"],
  ["IPreRoomUserLeave", "IPostRoomUserLeave"],
  ["IPreLivechatRoomCreate", "IPostLivechatRoomStarted"],
]);

export function firesEvent(operation: string, { event, includeOwn }: EventTriggerPlan): boolean {
  const after = PRECEDED.get(event.replace(/(?:Prevent|Extend|Modify)$/, "")) ?? event;
  return Boolean(CAUSES.get(after)?.test(operation) || (includeOwn && OWN_MESSAGES.get(after)?.test(operation)));
}

function patterns(table: Record<string, string>): Map<string, RegExp> {
  return new Map(Object.entries(table).map(([event, pattern]) => [event, new RegExp(`^(?:${pattern})$`)]));
}
