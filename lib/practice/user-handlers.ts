import { page } from "./page.ts";
import { type Fields, type Handlers, listOf, stubOf, type User } from "./records.ts";
import { refuse, textIn } from "./refusal.ts";
import { daysAgo, type Store } from "./store.ts";

export function userHandlers(store: Store): Handlers {
  function roomsOf(user: User): Fields[] {
    const joined = [...store.rooms].filter((room) => room.members.has(user));
    return joined.map(({ _id, name, t }) => ({ _id: `${_id}-${user._id}`, rid: _id, name, t, roles: [], unread: 0 }));
  }

  return {
    "GET me": () => store.self,
    "GET users.info": (query) => {
      const user = store.user(query);
      return { user: query.includeUserRooms === "true" ? { ...user, rooms: roomsOf(user) } : user };
    },
    "GET users.list": (query) => page("users", [...store.users], query),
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
