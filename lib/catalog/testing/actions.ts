// Actions that many jobs need, each as the operations that fit it.
export const post = "chat.postMessage chat.sendMessage";
export const users = "users.list users.listByStatus";
export const rooms = "rooms.adminRooms channels.list rooms.get";
export const history = "anyRoom.history anyRoom.messages";
export const members = "anyRoom.members rooms.membersOrderedByRole";
export const create = "channels.create groups.create";
export const purge = "rooms.cleanHistory chat.delete";
