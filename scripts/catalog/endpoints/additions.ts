import type {
  DeviceManagementPopulatedSession,
  DeviceManagementSession,
  IAbacAttribute,
  ICustomSound,
  ICustomUserStatus,
  IInvite,
  ILivechatBusinessHour,
  ILivechatCustomField,
  ILivechatTag,
  ILivechatUnitMonitor,
  IMessage,
  IOAuthApps,
  IOmnichannelBusinessUnit,
  IPermission,
  IRole,
  IRoom,
  IUser,
} from "@rocket.chat/core-typings";
import type { IGetRoomRoles, Notifications } from "@rocket.chat/rest-typings";
import type { Fields, Nothing, Page, Period } from "./shapes.ts";

/**
 * Routes that the server has and the package does not type. The members are those of `Corrections`.
 * A response with `Page` makes the operation a paged one.
 */
export interface Additions {
  "POST /v1/chat.pinMessage": { request: { messageId: string }; response: { message: IMessage } };
  "POST /v1/chat.unPinMessage": { request: { messageId: string } };
  "POST /v1/chat.starMessage": { request: { messageId: string } };
  "POST /v1/chat.unStarMessage": { request: { messageId: string } };
  "POST /v1/chat.followMessage": { request: { mid: string } };
  "POST /v1/chat.unfollowMessage": { request: { mid: string } };
  "POST /v1/autotranslate.translateMessage": {
    request: { messageId: string; targetLanguage?: string };
    response: { message: IMessage & { translations?: Record<string, string> } };
  };
  "GET /v1/commands.get": { request: { command: string }; response: { command: Command } };
  "GET /v1/commands.list": { response: Page & { commands: Command[] } };
  "POST /v1/uploads.delete": { request: { fileId: string }; response: { deletedFiles: string[] } };

  "POST /v1/dm.close": { request: { roomId: string } };
  "POST /v1/dm.delete": { request: { roomId: string } | { username: string } };
  "POST /v1/rooms.delete": { request: { roomId: string } };
  "POST /v1/rooms.leave": { request: { roomId: string } | { roomName: string } };
  "POST /v1/rooms.favorite": { request: ({ roomId: string } | { roomName: string }) & { favorite: boolean } };
  "POST /v1/rooms.saveNotification": { request: { roomId: string; notifications: RoomNotifications } };
  "GET /v1/rooms.roles": { request: { rid: string }; response: { roles: IGetRoomRoles[] } };
  "GET /v1/audit/rooms.members": {
    request: { roomId: string; filter?: string };
    response: Page & { members: IUser[] };
  };
  "GET /v1/listInvites": { response: IInvite[] };

  "POST /v1/roles.create": { request: RoleFields; response: { role: IRole } };
  "POST /v1/roles.update": { request: { roleId: string } & RoleFields; response: { role: IRole } };
  "GET /v1/roles.getUsersInPublicRoles": { response: { users: Pick<IUser, "_id" | "username" | "roles">[] } };
  "GET /v1/permissions.listAll": {
    request: { updatedSince?: string };
    response: { update: IPermission[]; remove: IPermission[] };
  };
  "POST /v1/permissions.update": {
    request: { permissions: { _id: string; roles: string[] }[] };
    response: { permissions: IPermission[] };
  };
  "POST /v1/permissions.addRole": { request: { permissionId: string; role: string } };
  "POST /v1/permissions.removeRole": { request: { permissionId: string; role: string } };

  "POST /v1/users.createToken": {
    request: { userId: string; secret: string };
    response: { data: { userId: string; authToken: string } };
  };
  "GET /v1/users.getAvatarSuggestion": { response: { suggestions: Fields } };
  "GET /v1/custom-user-status.list": {
    request: { name?: string; _id?: string };
    response: Page & { statuses: ICustomUserStatus[] };
  };
  "GET /v1/sessions/list": { request: { filter?: string }; response: Page & { sessions: DeviceManagementSession[] } };
  "GET /v1/sessions/list.all": {
    request: { filter?: string };
    response: Page & { sessions: DeviceManagementPopulatedSession[] };
  };
  "GET /v1/sessions/info": { request: Session; response: DeviceManagementSession };
  "GET /v1/sessions/info.admin": { request: Session; response: DeviceManagementPopulatedSession };
  "POST /v1/sessions/logout": { request: Session; response: Session };
  "POST /v1/sessions/logout.me": { request: Session; response: Session };
  "GET /v1/media-calls.state": { response: { calls: Fields[] } };
  "POST /v1/push.test": { response: { tokensCount: number } };

  "GET /v1/custom-sounds.list": { validator: "isCustomSoundsListProps"; response: Page & { sounds: ICustomSound[] } };
  "GET /v1/custom-sounds.getOne": { validator: "isCustomSoundsGetOneProps"; response: { sound: ICustomSound } };
  "POST /v1/custom-sounds.delete": { validator: "isCustomSoundsDeleteProps" };
  "GET /v1/oauth-apps.list": { response: { oauthApps: IOAuthApps[] } };
  "GET /v1/oauth-apps.get": { request: { _id: string } | { clientId: string }; response: { oauthApp: IOAuthApps } };
  "POST /v1/oauth-apps.create": { request: OAuthApp; response: { application: IOAuthApps } };
  "POST /v1/oauth-apps.update": { request: { appId: string } & OAuthApp; response: IOAuthApps };
  "POST /v1/oauth-apps.delete": { request: { appId: string } };
  "GET /v1/webdav.getMyAccounts": { response: { accounts: Fields[] } };
  "POST /v1/webdav.removeWebdavAccount": { request: { accountId: string } };
  "POST /apps/public/:appId/incoming": {
    request: { action: string; sessionId: string; actionData?: Fields };
    response: Fields;
  };
  "POST /apps/public/:appId/templateMessage": { request: WhatsAppTemplate };

  "GET /v1/engagement-dashboard/users/new-users": {
    request: Period;
    response: Trend & { days: { day: string; users: number }[] };
  };
  "GET /v1/engagement-dashboard/users/active-users": {
    request: Period;
    response: { month: (UsersOnDay & { usersList: string[] })[] };
  };
  "GET /v1/engagement-dashboard/users/users-by-time-of-the-day-in-a-week": {
    request: Period;
    response: { week: (UsersOnDay & { hour: number })[] };
  };
  "GET /v1/engagement-dashboard/users/chat-busier/hourly-data": {
    request: { start: string };
    response: { hours: { hour: number; users: number }[] };
  };
  "GET /v1/engagement-dashboard/users/chat-busier/weekly-data": {
    request: { start: string };
    response: { month: UsersOnDay[] };
  };
  "GET /v1/engagement-dashboard/messages/messages-sent": {
    request: Period;
    response: Trend & { days: { day: string; messages: number }[] };
  };
  "GET /v1/engagement-dashboard/messages/origin": {
    request: Period;
    response: { origins: { t: string; messages: number }[] };
  };
  "GET /v1/engagement-dashboard/messages/top-five-popular-channels": {
    request: Period;
    response: { channels: { t: string; name?: string; usernames?: string[]; messages: number }[] };
  };
  "GET /v1/engagement-dashboard/channels/list": { request: Period; response: Page & { channels: RoomActivity[] } };

  "POST /v1/livechat/inquiries.returnAsInquiry": {
    validator: "isPOSTLivechatInquiriesReturnAsInquiry";
    response: { result: boolean };
  };
  "POST /v1/livechat/rooms.delete": { validator: "isPOSTLivechatRemoveRoomParams" };
  "POST /v1/livechat/rooms.removeAllClosedRooms": {
    validator: "isPOSTLivechatRoomsCloseAll";
    response: { removedRooms: number };
  };
  "POST /v1/livechat/agents.saveInfo": { validator: "isPOSTLivechatAgentSaveInfoParams" };
  "POST /v1/livechat/monitors.create": {
    validator: "isPOSTLivechatMonitorCreateRequest";
    response: Pick<IUser, "_id" | "username" | "roles">;
  };
  "POST /v1/livechat/monitors.delete": { validator: "isPOSTLivechatMonitorsDeleteRequest" };
  "POST /v1/livechat/tags.save": { validator: "isPOSTLivechatTagsSaveParams"; response: ILivechatTag };
  "POST /v1/livechat/tags.delete": { validator: "isPOSTLivechatTagsDeleteParams" };
  "POST /v1/livechat/custom-fields.save": {
    validator: "isPOSTLivechatSaveCustomFieldsParams";
    response: { customField: ILivechatCustomField };
  };
  "POST /v1/livechat/custom-fields.delete": { validator: "isPOSTLivechatRemoveCustomFields" };
  "GET /v1/livechat/business-hours": {
    request: { name?: string };
    response: Page & { businessHours: ILivechatBusinessHour[] };
  };
  "POST /v1/livechat/business-hours.save": { validator: "isPOSTLivechatBusinessHoursSaveParams" };
  "POST /v1/livechat/business-hours.remove": { validator: "isPOSTLivechatBusinessHoursRemoveParams" };
  "GET /v1/livechat/config/routing": { response: { config: Fields } };
  "GET /v1/livechat/analytics/dashboards/charts-data": {
    validator: "isGETLivechatAnalyticsDashboardsChartDataParams";
    response: { chartLabel: string; dataLabels: string[]; dataPoints: number[] };
  };
  "GET /v1/livechat/units": { request: { text?: string }; response: Page & { units: IOmnichannelBusinessUnit[] } };
  "POST /v1/livechat/units": { request: Unit; response: IOmnichannelBusinessUnit };
  "GET /v1/livechat/units/:id": { response: IOmnichannelBusinessUnit };
  "POST /v1/livechat/units/:id": { request: Unit; response: IOmnichannelBusinessUnit };
  "DELETE /v1/livechat/units/:id": Nothing;
  "GET /v1/livechat/units/:unitId/monitors": { response: { monitors: ILivechatUnitMonitor[] } };
  "DELETE /v1/canned-responses/:_id": Nothing;
  "POST /v1/omnichannel/contacts.delete": { validator: "isPOSTOmnichannelContactDeleteProps" };
  "POST /v1/omnichannel/contacts.block": { request: ContactChannel };
  "POST /v1/omnichannel/contacts.unblock": { request: ContactChannel };

  "GET /v1/abac/attributes": {
    request: { key?: string; values?: string };
    response: Page & { attributes: IAbacAttribute[] };
  };
  "POST /v1/abac/attributes": { request: Attribute };
  "GET /v1/abac/attributes/:_id": { response: Attribute };
  "PUT /v1/abac/attributes/:_id": { request: Attribute };
  "DELETE /v1/abac/attributes/:_id": Nothing;
  "GET /v1/abac/attributes/:key/is-in-use": { response: { inUse: boolean } };
  "GET /v1/abac/rooms": { request: { filter?: string; filterType?: string }; response: Page & { rooms: IRoom[] } };
  "POST /v1/abac/rooms/:rid/attributes": { request: { attributes: Record<string, string[]> } };
  "DELETE /v1/abac/rooms/:rid/attributes": Nothing;
  "POST /v1/abac/rooms/:rid/attributes/:key": { request: { values: string[] } };
  "PUT /v1/abac/rooms/:rid/attributes/:key": { request: { values: string[] } };
  "DELETE /v1/abac/rooms/:rid/attributes/:key": Nothing;
  "POST /v1/abac/users/sync": { request: Partial<Record<"usernames" | "ids" | "emails" | "ldapIds", string[]>> };
  "GET /v1/abac/audit": { request: Partial<Period> & { actor?: Fields }; response: Page & { events: Fields[] } };
  "GET /v1/abac/pdp/health": { response: { available: boolean; message: string } };
}

type Command = { command: string; params?: string; description?: string; clientOnly?: boolean };
type RoomNotifications = Notifications & { unreadAlert?: string; hideMentionStatus?: string };
type RoleFields = { name: string; description?: string; scope?: "Users" | "Subscriptions"; mandatory2fa?: boolean };
type Session = { sessionId: string };
type OAuthApp = { name: string; redirectUri: string; active: boolean };
type Attribute = { key: string; values: string[] };
type ContactChannel = { visitor: { visitorId: string; source: { type: string; id?: string } } };
type Trend = Record<"period" | "yesterday", { count: number; variation: number }>;
type UsersOnDay = { year: number; month: number; day: number; users: number };
type RoomActivity = {
  room: Pick<IRoom, "_id" | "name" | "t" | "ts" | "_updatedAt" | "usernames">;
  messages: number;
  lastWeekMessages: number;
  diffFromLastWeek: number;
};
type Unit = {
  unitData: { name: string; visibility: string };
  unitMonitors: { monitorId: string; username: string }[];
  unitDepartments: { departmentId: string }[];
};
type WhatsAppTemplate = {
  phoneNumbers: string[];
  connectedWhatsAppNo: string;
  template: Fields;
  targetAgent?: string;
  targetDepartment?: string;
};
