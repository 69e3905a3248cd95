import { helperFor } from "./handling.ts";
import type { Offers } from "./offers.ts";

/** The permissions that the App uses, each with what for. */
export function permissionsOf({ events, commands, endpoints, repliesToInteractions }: Offers): Map<string, string> {
  const helpers = new Set(events.map(helperFor));
  const notifies = commands.length > 0 || repliesToInteractions || helpers.has("isMessagePrevented");
  const candidates: [name: string, isUsed: boolean, purpose: string][] = [
    ["networking", true, "To reach the server"],
    ["persistence", helpers.has("forwardEvent"), "To keep events while the server is down"],
    ["scheduler", helpers.has("forwardEvent"), "To send them later"],
    ["slashcommand", commands.length > 0, "To offer commands"],
    ["api", endpoints.length > 0, "To offer webhooks"],
    ["message.write", notifies, "To show a reply or a reason to one user"],
  ];
  return new Map(candidates.flatMap(([name, isUsed, purpose]) => (isUsed ? [[name, purpose]] : [])));
}
