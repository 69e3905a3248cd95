// What Rocket.Chat's outgoing integrations can give of an event. Each table has the Apps-Engine's name for a field, and
// the REST API's.

export const USER_FIELDS = {
  id: "_id",
  username: "username",
  name: "name",
  type: "type",
  emails: "emails",
  roles: "roles",
  isEnabled: "active",
  bio: "bio",
  status: "status",
  statusText: "statusText",
  statusConnection: "statusConnection",
  utcOffset: "utcOffset",
  createdAt: "createdAt",
  updatedAt: "_updatedAt",
  lastLoginAt: "lastLogin",
  appId: "appId",
  customFields: "customFields",
};

export const ROOM_FIELDS = {
  id: "_id",
  slugifiedName: "name",
  displayName: "fname",
  type: "t",
  description: "description",
  teamId: "teamId",
  isTeamMain: "teamMain",
  userIds: "uids",
  isDefault: "default",
  isReadOnly: "ro",
  displaySystemMessages: "sysMes",
  messageCount: "msgs",
  createdAt: "ts",
  updatedAt: "_updatedAt",
  lastModifiedAt: "lm",
  customFields: "customFields",
};

export const MESSAGE_FIELDS = {
  id: "_id",
  text: "msg",
  threadId: "tmid",
  type: "t",
  alias: "alias",
  emoji: "emoji",
  avatarUrl: "avatar",
  createdAt: "ts",
  updatedAt: "_updatedAt",
  editedAt: "editedAt",
  file: "file",
  files: "files",
  attachments: "attachments",
  blocks: "blocks",
  reactions: "reactions",
  groupable: "groupable",
  parseUrls: "parseUrls",
  starred: "starred",
  pinned: "pinned",
  pinnedAt: "pinnedAt",
  pinnedBy: "pinnedBy",
  customFields: "customFields",
};

/** The fields that arrive. One that holds text arrives whole. */
export interface Supplied {
  [field: string]: string | Supplied;
}

const ROOM: Supplied = { ...ROOM_FIELDS, creator: USER_FIELDS };
const MESSAGE: Supplied = { ...MESSAGE_FIELDS, room: ROOM, sender: USER_FIELDS, editor: USER_FIELDS };

export type IntegrationEvent = "sendMessage" | "roomCreated" | "roomJoined" | "roomLeft" | "userCreated";

/** By Apps-Engine interface. */
export const CARRIED = new Map<string, { by: IntegrationEvent; fields: Supplied }>([
  ["IPostMessageSent", { by: "sendMessage", fields: MESSAGE }],
  ["IPostMessageUpdated", { by: "sendMessage", fields: MESSAGE }],
  ["IPostRoomCreate", { by: "roomCreated", fields: ROOM }],
  ["IPostRoomUserJoined", { by: "roomJoined", fields: { room: ROOM, joiningUser: USER_FIELDS } }],
  ["IPostRoomUserLeave", { by: "roomLeft", fields: { room: ROOM, leavingUser: USER_FIELDS } }],
  ["IPostUserCreated", { by: "userCreated", fields: { user: USER_FIELDS } }],
]);
