import type { PracticeWorkspace } from "../practice/workspace.ts";
import { routesBehind } from "../rocketchat/behind.ts";
import type { Routes } from "../rocketchat/route.ts";

/** Ways to pick a user or a message that the practice workspace does not know. */
const UNMODELLED_FIELDS = new Map([
  ["users.info", ["email", "importId", "freeSwitchExtension"]],
  ["chat.delete", ["fileId"]],
]);

/** Whether the practice workspace carries this call out. Other calls get a sample of their response. */
export function isModelled(
  practice: PracticeWorkspace,
  routes: Routes,
  operation: string,
  input: object = {},
): boolean {
  if (UNMODELLED_FIELDS.get(operation)?.some((field) => field in input)) return false;
  return routesBehind(operation, routes).every(([, route]) => practice.models(route));
}
