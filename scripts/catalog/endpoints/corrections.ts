import type { IMessage, IOmnichannelRoom, IRoom, ITeam } from "@rocket.chat/core-typings";
import type { Fields, Nothing, Period, Room, User, Users } from "./shapes.ts";

/**
 * Where the package differs from the server's source. An entry may have:
 * - `validator`: the exported validator that guards the route, where the route's type does not lead to it
 * - `request`: the whole request, where no validator guards the route, or the handler demands more than it does
 * - `adds`: fields to add to each form of the request, or to replace in it
 * - `ignored`: fields that the server accepts and does nothing with
 * - `response`: the whole response
 */
export interface Corrections {
  "POST /v1/chat.sendMessage": { request: { message: NewMessage; previewUrls?: string[] } };
  "POST /v1/chat.postMessage": { response: { ts: number; channel: string; message: IMessage } };
  "GET /v1/chat.syncThreadsList": { ignored: "query" | "fields" };
  "GET /v1/chat.syncThreadMessages": { ignored: "query" | "fields" };

  // The validator turns "true" into true, and the handler then looks for "true".
  "POST /v1/channels.addAll": { ignored: "activeUsersOnly" };
  "POST /v1/groups.addAll": { ignored: "activeUsersOnly" };
  "POST /v1/channels.invite": { request: Room & Users };
  "POST /v1/groups.invite": { request: Room & Users };
  "POST /v1/groups.kick": { request: Room & User };
  "GET /v1/channels.counters": { adds: { userId?: string } };
  "GET /v1/channels.online": { request: { _id: string }; ignored: "query" };
  "GET /v1/groups.online": { request: { _id: string }; ignored: "query" };
  "GET /v1/groups.messages": { request: Room & { mentionIds?: string; starredIds?: string; pinned?: boolean } };
  "GET /v1/groups.members": { adds: { sort?: string } };
  "POST /v1/channels.setType": { adds: { type: "c" | "p" } };
  "POST /v1/groups.setType": { adds: { type: "c" | "p" } };
  "GET /v1/groups.history": { response: { messages: IMessage[] } };
  "GET /v1/dm.history": { response: { messages: IMessage[] } };
  "POST /v1/channels.addModerator": { request: Room & User };
  "POST /v1/channels.addOwner": { request: Room & User };
  "POST /v1/channels.addLeader": { request: Room & User };
  "POST /v1/channels.removeModerator": { request: Room & User };
  "POST /v1/channels.removeOwner": { request: Room & User };
  "POST /v1/channels.removeLeader": { request: Room & User };
  "POST /v1/groups.addModerator": { request: Room & User };
  "POST /v1/groups.addOwner": { request: Room & User };
  "POST /v1/groups.addLeader": { request: Room & User };
  "POST /v1/groups.removeModerator": { request: Room & User };
  "POST /v1/groups.removeOwner": { request: Room & User };
  "POST /v1/groups.removeLeader": { request: Room & User };

  "GET /v1/rooms.info": { ignored: "fields"; response: RoomInfo };
  "GET /v1/rooms.get": { request: { updatedSince?: string } };
  "GET /v1/rooms.adminRooms.getRoom": { adds: { rid: string } };
  "POST /v1/rooms.changeArchivationState": { adds: { action: "archive" | "unarchive" } };
  "POST /v1/rooms.media/:rid": { response: { file: { _id: string; url: string } } };

  "GET /v1/me": { request: Nothing; ignored: "fields" };
  "POST /v1/users.delete": { request: User & { confirmRelinquish?: boolean }; response: { deletedRooms: string[] } };
  "POST /v1/users.setActiveStatus": { response: { user: { _id: string; active: boolean } } };
  "POST /v1/users.setStatus": { adds: { status?: "online" | "away" | "busy" | "offline" } };
  "POST /v1/users.create": { ignored: "fields" };
  "GET /v1/users.getPresence": { validator: "isUsersGetPresenceParamsGET" };
  "GET /v1/users.getStatus": { validator: "isUsersGetStatusParamsGET" };
  "GET /v1/users.presence": { validator: "isUsersPresenceParamsGET" };
  "POST /v1/users.resetTOTP": { request: User | Nothing };
  "POST /v1/users.generatePersonalAccessToken": { adds: { bypassTwoFactor?: boolean } };
  "POST /v1/login": { request: PasswordLogin | OAuthLogin | { resume: string } };
  "POST /v1/roles.addUserToRole": { adds: { roleId: string } };
  // The handler reads a room's id from `scope`.
  "POST /v1/roles.removeUserFromRole": { adds: { roleId: string }; ignored: "roomId" };

  "POST /v1/teams.create": { validator: "isTeamsCreateProps" };
  "POST /v1/teams.addRooms": { validator: "isTeamsAddRoomsProps" };
  "POST /v1/teams.updateRoom": { validator: "isTeamsUpdateRoomProps" };
  "GET /v1/teams.members": { validator: "isTeamsMembersProps" };
  "GET /v1/teams.listRooms": { validator: "isTeamsListRoomsProps" };
  "GET /v1/teams.listRoomsOfUser": { validator: "isTeamsListRoomsOfUserProps" };

  "POST /v1/settings/:_id": { request: { value: unknown; editor?: "color" | "expression" } | { execute: boolean } };
  "POST /v1/import.addUsers": { validator: "isImportAddUsersParamsPOST" };
  "GET /v1/shield.svg": { request: { type?: string; icon?: boolean; channel?: string; name?: string } };

  "GET /v1/livechat/rooms": {
    adds: { createdAt?: Partial<Period>; closedAt?: Partial<Period>; customFields?: Fields };
  };
  "POST /v1/livechat/department": { validator: "isPOSTLivechatDepartmentProps" };
  "PUT /v1/livechat/department/:_id": { validator: "isPOSTLivechatDepartmentProps" };
  "GET /v1/livechat/department.autocomplete": { adds: { onlyMyDepartments?: boolean } };
  "GET /v1/livechat/tags": { adds: { text?: string } };
  "GET /v1/livechat/monitors": { adds: { text?: string } };
  "GET /v1/livechat/units/:unitId/departments/available": { adds: { text?: string } };
  "GET /v1/livechat/units/:unitId/departments": { request: Nothing };
  "POST /v1/livechat/users/agent": { request: { username: string } };
  "GET /v1/livechat/users/agent/:_id": { request: Nothing };
  "PUT /v1/livechat/priorities/:priorityId": { request: { name: string } | { reset: boolean } };
  "DELETE /v1/livechat/message/:_id": { request: { token: string; rid: string } };
  "POST /v1/livechat/sms-incoming/:service": { request: Fields };
}

declare module "@rocket.chat/core-typings" {
  interface IMessage {
    editedAt?: Date;
    editedBy?: { _id: string; username: string };
  }
}

/** The validator lets any member through, and the handler then demands `rid`. */
interface NewMessage {
  rid: string;
  msg?: string;
  _id?: string;
  tmid?: string;
  tshow?: boolean;
  alias?: string;
  emoji?: string;
  avatar?: string;
  groupable?: boolean;
  parseUrls?: boolean;
  attachments?: Fields[];
  blocks?: Fields[];
  customFields?: Fields;
  t?: "e2e";
  e2e?: "pending" | "done";
  content?: Fields;
}

type LivechatFields = "v" | "departmentId" | "source" | "tags" | "onHold" | "waitingResponse" | "closedAt";
type RoomInfo = {
  room: IRoom & Partial<Pick<IOmnichannelRoom, LivechatFields>> & { livechatData?: Fields };
  parent?: Pick<IRoom, "_id" | "name" | "fname" | "t" | "prid" | "u">;
  team?: Pick<ITeam, "_id" | "name" | "roomId" | "type">;
};

type PasswordLogin = ({ user: string } | { username: string } | { email: string }) & {
  password: string;
  code?: string;
};
type OAuthLogin = { serviceName: string; accessToken: string; expiresIn: number } & Partial<
  Record<"secret" | "accessTokenSecret" | "appId" | "appSecret" | "idToken" | "scope", string>
>;
