import type { Plan } from "../../../lib/engine/plan.ts";
import { normalBaseUrl } from "../../../lib/rocketchat/base-url.ts";
import { routesBehind } from "../../../lib/rocketchat/behind.ts";
import type { Send } from "../../../lib/rocketchat/connection.ts";
import { isFields } from "../../../lib/rocketchat/fields.ts";
import { OWN_ROUTES } from "../../../lib/rocketchat/own-routes.ts";
import type { Routes } from "../../../lib/rocketchat/route.ts";
import type { Invocation } from "./commands.ts";
import { findCredentials } from "./credentials.ts";
import { senderFor, stringsOf, whoAmI } from "./session.ts";

/** Roles that a user has in one room, and which `me` therefore does not list. */
const ROOM_ROLES = ["owner", "moderator", "leader"];

interface Need {
  /** One of them is enough. */
  permissions: string[];
  /** Such as `onboard_user (groups.create)`. */
  users: Set<string>;
}

export interface Findings {
  isWell: boolean;
  /** Whether the user has any of these permissions. */
  has(permissions: string[]): boolean;
}

/** Tries the connection and names each permission that is lacking. */
export async function doctor({ plan, routes, root, env, say }: Invocation): Promise<Findings> {
  const credentials = findCredentials(root, env);
  const send = senderFor(credentials.baseUrl, credentials);
  const { username, roles } = await whoAmI(send);
  say(`Connected to ${normalBaseUrl(credentials.baseUrl)} as ${username} (${roles.join(", ")}).`);

  const holders = await rolesByPermission(send);
  const holdersOf = (permissions: string[]): string[] => permissions.flatMap((name) => holders.get(name) ?? []);
  const has = (permissions: string[]): boolean => holdersOf(permissions).some((role) => roles.includes(role));
  const lacks = needsOf(plan, routes).filter(({ permissions }) => !has(permissions));

  for (const { permissions, users } of lacks) {
    const roomRoles = ROOM_ROLES.filter((role) => holdersOf(permissions).includes(role));
    const exception =
      roomRoles.length > 0 ? ` It works only in rooms where ${username} is ${roomRoles.join(" or ")}.` : "";
    say(`Missing: ${permissions.join(" or ")}, needed by ${[...users].join(", ")}.${exception}`);
  }
  if (lacks.length > 0) say(`An admin can grant them to a role of ${username}, under Administration > Permissions.`);
  else say(`${username} has each permission that the workflows are known to need.`);
  if (!has(["api-bypass-rate-limit"])) {
    say("Advice: without api-bypass-rate-limit, runs wait after about 10 calls a minute to one operation.");
  }
  if (!env.WEBHOOK_SECRET && plan.workflows.some(({ triggers }) => triggers.some(({ type }) => type === "webhook"))) {
    say("Advice: the webhooks take no request until WEBHOOK_SECRET is set.");
  }
  return { isWell: lacks.length === 0, has };
}

async function rolesByPermission(send: Send): Promise<Map<unknown, string[]>> {
  const response = await send(OWN_ROUTES.permissions, {});
  const permissions = isFields(response) ? response.update : undefined;
  if (!Array.isArray(permissions)) throw new Error("The workspace did not list its permissions.");
  return new Map(permissions.filter(isFields).map(({ _id, roles }) => [_id, stringsOf(roles)]));
}

function needsOf(plan: Plan, routes: Routes): Need[] {
  const needs = new Map<string, Need>();
  for (const { name, steps } of plan.workflows) {
    const calls = steps.flatMap((step) => (step.type === "api_call" ? routesBehind(step.operationId, routes) : []));
    for (const [operation, route] of calls) {
      for (const permissions of (route.permissions ?? []).map((one) => [one].flat())) {
        const need = needs.get(permissions.join()) ?? { permissions, users: new Set() };
        need.users.add(`${name} (${operation})`);
        needs.set(permissions.join(), need);
      }
    }
  }
  return [...needs.values()];
}
