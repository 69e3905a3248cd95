import type { EventSummary } from "../../lib/catalog/types.ts";

type Row = [kind: EventSummary["kind"], summary: string, words: string];

/** What the Apps-Engine's types do not say about each event. The summaries and search words are model-written. */
export const EVENT_TABLE: Record<string, Row> = {
  IPostMessageSent: ["post", "A message was sent in any room", "post write say new keyword mention reply contains"],
  IPostMessageSentToBot: ["post", "A direct message was sent to the App's own user", "dm chatbot private ask"],
  IPostSystemMessageSent: ["post", "A system message appeared in a room", "notice topic renamed archived muted"],
  IPostMessageUpdated: ["post", "A message was edited", "change update modify"],
  IPostMessageDeleted: ["post", "A message was deleted", "remove erase audit"],
  IPostMessageReacted: ["post", "A reaction was added to a message or taken off it", "react emoji vote thumbs"],
  IPostMessageFollowed: ["post", "A message's thread was followed or unfollowed", "subscribe watch"],
  IPostMessagePinned: ["post", "A message was pinned or unpinned", "pin highlight"],
  IPostMessageStarred: ["post", "A message was starred or unstarred", "star bookmark favorite save"],
  IPostMessageReported: ["post", "A message was reported to the moderators", "report flag abuse spam moderation"],
  IPreMessageSentPrevent: ["prevent", "Before a message is sent: may block it", "stop reject filter spam profanity"],
  IPreMessageSentExtend: ["extend", "Before a message is sent: may add to it", "attach enrich append"],
  IPreMessageSentModify: ["modify", "Before a message is sent: may rewrite it", "replace censor redact translate"],
  IPreMessageUpdatedPrevent: ["prevent", "Before a message is edited: may block the edit", "stop reject lock"],
  IPreMessageUpdatedExtend: ["extend", "Before a message is edited: may add to it", "attach enrich append"],
  IPreMessageUpdatedModify: ["modify", "Before a message is edited: may rewrite it", "replace censor redact"],
  IPreMessageDeletePrevent: ["prevent", "Before a message is deleted: may block that", "stop keep protect retain"],

  IPostRoomCreate: ["post", "A room was created", "new channel group discussion team"],
  IPostRoomDeleted: ["post", "A room was deleted", "remove erase channel group"],
  IPostRoomUserJoined: ["post", "A user joined a room or was added to it", "enter invite welcome greet member channel"],
  IPostRoomUserLeave: ["post", "A user left a room or was removed from it", "leave exit kick goodbye member channel"],
  IPreRoomCreatePrevent: ["prevent", "Before a room is created: may block it", "stop reject naming policy channel"],
  IPreRoomCreateExtend: ["extend", "Before a room is created: may add custom fields", "default enrich channel"],
  IPreRoomCreateModify: ["modify", "Before a room is created: may change it", "rename prefix channel"],
  IPreRoomDeletePrevent: ["prevent", "Before a room is deleted: may block that", "stop keep protect channel"],
  IPreRoomUserJoined: ["prevent", "Before a user joins a room: may keep them out", "stop block restrict ban channel"],
  IPreRoomUserLeave: ["prevent", "Before a user leaves a room: may keep them in", "stop block mandatory channel"],

  IPostUserCreated: ["post", "A user was created", "new account register signup onboard welcome hire joins workspace"],
  IPostUserUpdated: ["post", "A user's account was changed", "update edit profile role deactivate"],
  IPostUserDeleted: ["post", "A user was deleted", "remove account offboard"],
  IPostUserLoggedIn: ["post", "A user logged in", "login sign session"],
  IPostUserLoggedOut: ["post", "A user logged out", "logout sign session"],
  IPostUserStatusChanged: ["post", "A user's status changed", "presence online offline away busy"],

  IPostLivechatRoomStarted: ["post", "A livechat conversation started", "omnichannel new customer visitor support"],
  IPostLivechatRoomClosed: ["post", "A livechat conversation was closed", "omnichannel end resolve transcript survey"],
  ILivechatRoomClosedHandler: ["post", "Deprecated: use IPostLivechatRoomClosed", "omnichannel"],
  IPostLivechatRoomSaved: ["post", "A livechat conversation's details were saved", "omnichannel edit tag topic"],
  IPostLivechatRoomTransferred: [
    "post",
    "A livechat conversation went to another agent or department",
    "omnichannel transfer forward handover escalate",
  ],
  IPostLivechatAgentAssigned: ["post", "An agent was assigned to a livechat conversation", "omnichannel take route"],
  IPostLivechatAgentUnassigned: [
    "post",
    "An agent was taken off a livechat conversation",
    "omnichannel unassign queue",
  ],
  IPostLivechatGuestSaved: [
    "post",
    "A livechat visitor's details were saved",
    "omnichannel guest customer contact crm",
  ],
  IPostLivechatDepartmentRemoved: ["post", "A livechat department was removed", "omnichannel delete"],
  IPostLivechatDepartmentDisabled: ["post", "A livechat department was disabled", "omnichannel deactivate archive"],
  IPreLivechatRoomCreatePrevent: [
    "prevent",
    "Before a livechat conversation starts: may block it",
    "omnichannel stop reject visitor",
  ],

  IPostExternalComponentOpened: ["post", "An App's external component was opened", "game center iframe"],
  IPostExternalComponentClosed: ["post", "An App's external component was closed", "game center iframe"],
  IPreFileUpload: ["prevent", "Before a file is uploaded: may block it", "stop reject attachment scan size"],
  IPreEmailSent: ["email", "Before an email is sent: may change or block it", "mail outgoing footer"],
  IUIKitInteractionHandler: ["uikit", "A user used one of the App's buttons or forms", "click modal submit block"],
  IUIKitLivechatInteractionHandler: ["uikit", "A livechat visitor used one of the App's buttons", "click widget block"],
};
