import { page } from "./page.ts";
import type { Fields, Handlers } from "./records.ts";
import { textIn } from "./refusal.ts";
import type { Store } from "./store.ts";

/** Global roles. Any role exists, since a workspace can have its own. */
export function roleHandlers(store: Store): Handlers {
  function setRole(body: Fields, isHeld: boolean): Fields {
    const [user, _id] = [store.user(body), textIn(body, "roleId")];
    const others = user.roles.filter((role) => role !== _id);
    user.roles = isHeld ? [...others, _id] : others;
    return { role: { _id, name: _id, description: "", scope: "Users", protected: false } };
  }
  return {
    "POST roles.addUserToRole": (body) => setRole(body, true),
    "POST roles.removeUserFromRole": (body) => setRole(body, false),
    "GET roles.getUsersInRole": (query) => {
      const holders = [...store.users].filter(({ roles }) => roles.includes(textIn(query, "role")));
      return page("users", holders, query);
    },
  };
}
