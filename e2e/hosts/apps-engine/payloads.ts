// Model-written payloads, in the shapes that Rocket.Chat's converters give: an absent field is `undefined`.

const createdAt = new Date("2026-01-02T03:04:05Z");

export const ann = { id: "ann-id", username: "ann", type: "user", name: "Ann Lee", createdAt, lastLoginAt: undefined };
export const bob = {
  id: "bob-id",
  username: "bob",
  type: "user",
  name: "Bob Ray",
  roles: ["user", "admin"],
  createdAt,
};
export const room = { id: "GENERAL", type: "c", slugifiedName: "general", description: "For all", creator: undefined };
export const message = { id: "m1", text: "Héllo 世界 👋", room, sender: ann, createdAt, threadId: undefined };

const visitor = { id: "v1", username: "guest-1", name: "Vi", token: "visitor-secret", livechatData: { plan: "gold" } };
const department = { id: "d1", enabled: true, updatedAt: createdAt, numberOfAgents: 2, showOnOfflineForm: false };
const sales = { department: { ...department, name: "Sales", showOnRegistration: true } };
const component = { appId: "a", name: "Chess", description: "", icon: "", location: "MODAL", url: "/chess" };

export const conversation = {
  id: "c1",
  type: "l",
  visitor,
  isOpen: true,
  _unmappedProperties_: { v: { token: "visitor-secret" } },
};

export const email = { from: "chat@example.com", to: "ann@example.com", subject: "Hello", html: "<p>Hi</p>" };
const click = {
  type: "blockAction",
  actionId: "vote",
  triggerId: "t1",
  room,
  container: { type: "message", id: "m1" },
  payload: { blockId: "b1", value: "yes" },
};

/** What Rocket.Chat passes to the engine, for each event. */
export const PAYLOADS = {
  IPostMessageSent: message,
  IPostMessageSentToBot: { ...message, room: { id: "dm", type: "d", userIds: [ann.id, "app-user"] } },
  IPostSystemMessageSent: { ...message, type: "uj" },
  IPostMessageUpdated: { ...message, editor: ann, editedAt: createdAt },
  IPostMessageDeleted: { message, user: bob },
  IPostMessageReacted: { message, user: bob, reaction: ":tada:", isReacted: true },
  IPostMessageFollowed: { message, user: bob, isFollowed: true },
  IPostMessagePinned: { message, user: bob, isPinned: true },
  IPostMessageStarred: { message, user: bob, isStarred: false },
  IPostMessageReported: { message, user: bob, reason: "spam" },
  IPostRoomCreate: room,
  IPostRoomDeleted: room,
  IPostRoomUserJoined: { room, joiningUser: ann, inviter: undefined },
  IPostRoomUserLeave: { room, leavingUser: ann, removedBy: bob },
  IPostExternalComponentOpened: component,
  IPostExternalComponentClosed: component,
  IPostLivechatRoomStarted: conversation,
  IPostLivechatRoomClosed: { ...conversation, closer: "user", closedBy: bob, closedAt: createdAt },
  ILivechatRoomClosedHandler: conversation,
  IPostLivechatRoomSaved: conversation,
  IPostLivechatAgentAssigned: { room: conversation, agent: bob },
  IPostLivechatAgentUnassigned: { room: conversation, agent: bob },
  IPostLivechatRoomTransferred: { type: "agent", room: conversation, from: undefined, to: bob },
  IPostLivechatGuestSaved: visitor,
  IPostLivechatDepartmentRemoved: sales,
  IPostLivechatDepartmentDisabled: sales,
  IPostUserCreated: { user: ann, performedBy: undefined },
  IPostUserUpdated: { user: ann, performedBy: bob, previousData: { ...ann, name: "Ann" } },
  IPostUserDeleted: { user: ann, performedBy: bob },
  IPostUserLoggedIn: ann,
  IPostUserLoggedOut: ann,
  IPostUserStatusChanged: { user: ann, currentStatus: "away", previousStatus: "online" },
  IPreMessageSentPrevent: message,
  IPreMessageSentExtend: message,
  IPreMessageSentModify: message,
  IPreMessageUpdatedPrevent: message,
  IPreMessageUpdatedExtend: message,
  IPreMessageUpdatedModify: message,
  IPreMessageDeletePrevent: message,
  IPreRoomCreatePrevent: room,
  IPreRoomCreateExtend: room,
  IPreRoomCreateModify: room,
  IPreRoomDeletePrevent: room,
  IPreRoomUserJoined: { room, joiningUser: ann, inviter: bob },
  IPreRoomUserLeave: { room, leavingUser: ann },
  IPreLivechatRoomCreatePrevent: conversation,
  IPreFileUpload: {
    file: { name: "a.exe", size: 9, type: "text/plain", rid: room.id, userId: ann.id, visitorToken: "visitor-secret" },
    path: import.meta.filename,
  },
  IPreEmailSent: { email },
  IUIKitInteractionHandler: { ...click, user: ann },
  IUIKitLivechatInteractionHandler: { ...click, room: conversation, visitor },
};
