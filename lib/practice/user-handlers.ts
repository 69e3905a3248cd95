import { page } from "./page.ts";
import { type Fields, type Handlers, listOf, stubOf, type User } from "./records.ts";
import { refuse, textIn } from "./refusal.ts";
import { daysAgo, type Store } from "./store.ts";
import { subscriptionsOf } from "./subscription-handlers.ts";

export function userHandlers(store: Store): Handlers {
  const userOrSelf = (input: Fields): User =>
    (input.userId ?? input.username ?? input.user) ? store.user(input) : store.self;

  return {
    "GET me": () => store.self,
    "GET users.info": (query) => {
      const user = store.user(query);
      return { user: query.includeUserRooms === "true" ? { ...user, rooms: subscriptionsOf(store, user) } : user };
    },
    "GET users.list": (query) => page("users", [...store.users], query),
    "GET users.listByStatus": (query) => {
      const roles = listOf(query.roles);
      const isWanted = (user: User): boolean =>
        (query.status === undefined || user.active === (query.status === "active")) &&
        (query.type === undefined || user.type === query.type) &&
        (roles.length === 0 || user.roles.some((role) => roles.includes(role))) &&
        `${user.username} ${user.name}`.toLowerCase().includes(String(query.searchTerm ?? "").toLowerCase());
      return page("users", [...store.users].filter(isWanted), query);
    },
    "GET users.getStatus": (query) => {
      const { _id, status, statusText } = userOrSelf(query);
      return { _id, status, connectionStatus: status, message: statusText };
    },
    "GET users.getPresence": (query) => {
      const { status, lastLogin } = userOrSelf(query);
      return { presence: status, connectionStatus: status, lastLogin };
    },
    "POST users.setStatus": (body) => {
      const user = userOrSelf(body);
      Object.assign(user, { status: body.status ?? user.status, statusText: body.message ?? user.statusText });
      return {};
    },
    "POST users.update": (body) => {
      const user = store.user(body);
      const { email, verified, password: _, ...fields }: Fields = Object(body.data);
      const emails = email === undefined ? user.emails : [{ address: email, verified: verified === true }];
      return { user: Object.assign(user, fields, { emails }) };
    },
    "POST users.deactivateIdle": ({ daysIdle, role = "user" }) => {
      const isIdle = ({ active, roles, lastLogin }: User): boolean =>
        active && roles.includes(String(role)) && String(lastLogin) < daysAgo(Number(daysIdle));
      const idle = [...store.users].filter(isIdle);
      for (const user of idle) user.active = false;
      return { count: idle.length };
    },
    // Any team has all the people in it.
    "GET teams.members": (query) => {
      const people = [...store.users].filter((user) => user !== store.self);
      const createdBy = stubOf(store.self);
      const members = people.map((user) => ({ user, roles: [], createdBy, createdAt: user.createdAt }));
      return page("members", members, query);
    },
    "POST users.create": (body) => {
      const username = textIn(body, "username");
      if (store.findUser("username", username)) refuse("error-field-unavailable", `${username} is already in use`);
      const user = store.addUser(username, {
        name: textIn(body, "name"),
        emails: [{ address: textIn(body, "email"), verified: body.verified === true }],
        roles: listOf(body.roles ?? "user").map(String),
        customFields: body.customFields ?? {},
        createdAt: daysAgo(0),
      });
      return { user };
    },
    "POST users.setActiveStatus": (body) => {
      const user = store.user(body);
      user.active = body.activeStatus === true;
      return { user: { _id: user._id, active: user.active } };
    },
    "POST users.delete": (body) => {
      const user = store.user(body);
      store.users.delete(user);
      for (const room of store.rooms) room.members.delete(user);
      return { deletedRooms: [] };
    },
  };
}
