import type { IHttp, IPersistence, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import type { IUserContext } from "@rocket.chat/apps-engine/definition/users";

export type { IPreEmailSent } from "@rocket.chat/apps-engine/definition/email";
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
  IPreLivechatRoomCreatePrevent,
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
  IPreMessageDeletePrevent,
  IPreMessageSentExtend,
  IPreMessageSentModify,
  IPreMessageSentPrevent,
  IPreMessageUpdatedExtend,
  IPreMessageUpdatedModify,
  IPreMessageUpdatedPrevent,
} from "@rocket.chat/apps-engine/definition/messages";
export type { IPostMessageSentToBot } from "@rocket.chat/apps-engine/definition/messages/IPostMessageSentToBot";
export type {
  IPostRoomCreate,
  IPostRoomDeleted,
  IPostRoomUserJoined,
  IPostRoomUserLeave,
  IPreRoomCreateExtend,
  IPreRoomCreateModify,
  IPreRoomCreatePrevent,
  IPreRoomDeletePrevent,
  IPreRoomUserJoined,
  IPreRoomUserLeave,
} from "@rocket.chat/apps-engine/definition/rooms";
export type { IUIKitInteractionHandler } from "@rocket.chat/apps-engine/definition/uikit";
export type { IUIKitLivechatInteractionHandler } from "@rocket.chat/apps-engine/definition/uikit/livechat";
export type { IPreFileUpload } from "@rocket.chat/apps-engine/definition/uploads";
export type {
  IPostUserCreated,
  IPostUserLoggedIn,
  IPostUserLoggedOut,
  IPostUserStatusChanged,
} from "@rocket.chat/apps-engine/definition/users";

// The Apps-Engine's own two interfaces declare `executePostUserCreated`. These are the methods that it calls.

export interface IPostUserUpdated {
  executePostUserUpdated(context: IUserContext, read: IRead, http: IHttp, persistence: IPersistence): Promise<void>;
}

export interface IPostUserDeleted {
  executePostUserDeleted(context: IUserContext, read: IRead, http: IHttp, persistence: IPersistence): Promise<void>;
}

type Method<Interface> = Extract<
  Interface[Extract<keyof Interface, `execute${string}`>],
  (...parameters: never[]) => unknown
>;

/** An argument of an interface's handler, as the Apps-Engine declares it. The first is the payload. */
export type Argument<Interface, Index extends number = 0> = Parameters<Method<Interface>>[Index];

/** What that handler must give. */
export type Result<Interface> = ReturnType<Method<Interface>>;

/** One handler of an interface that has several. Their keys are members of an enum, which `Pick` would need. */
export type Only<Interface, Name extends string> = {
  [Key in keyof Interface as `${Key & string}` extends Name ? Key : never]: Interface[Key];
};
