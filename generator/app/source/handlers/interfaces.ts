import type { IHttp, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import type { IUserContext } from "@rocket.chat/apps-engine/definition/users";

export type {
  IPostExternalComponentClosed,
  IPostExternalComponentOpened,
} from "@rocket.chat/apps-engine/definition/externalComponent";
export type {
  ILivechatRoomClosedHandler,
  IPostLivechatAgentAssigned,
  IPostLivechatAgentUnassigned,
  IPostLivechatDepartmentDisabled,
  IPostLivechatDepartmentRemoved,
  IPostLivechatGuestSaved,
  IPostLivechatRoomClosed,
  IPostLivechatRoomSaved,
  IPostLivechatRoomStarted,
  IPostLivechatRoomTransferred,
} from "@rocket.chat/apps-engine/definition/livechat";
export type {
  IPostMessageDeleted,
  IPostMessageFollowed,
  IPostMessagePinned,
  IPostMessageReacted,
  IPostMessageReported,
  IPostMessageSent,
  IPostMessageStarred,
  IPostMessageUpdated,
  IPostSystemMessageSent,
} from "@rocket.chat/apps-engine/definition/messages";
export type { IPostMessageSentToBot } from "@rocket.chat/apps-engine/definition/messages/IPostMessageSentToBot";
export type {
  IPostRoomCreate,
  IPostRoomDeleted,
  IPostRoomUserJoined,
  IPostRoomUserLeave,
} from "@rocket.chat/apps-engine/definition/rooms";
export type {
  IPostUserCreated,
  IPostUserLoggedIn,
  IPostUserLoggedOut,
  IPostUserStatusChanged,
} from "@rocket.chat/apps-engine/definition/users";

// The Apps-Engine's own two interfaces declare `executePostUserCreated`. These are the methods that it calls.

export interface IPostUserUpdated {
  executePostUserUpdated(context: IUserContext, read: IRead, http: IHttp): Promise<void>;
}

export interface IPostUserDeleted {
  executePostUserDeleted(context: IUserContext, read: IRead, http: IHttp): Promise<void>;
}
