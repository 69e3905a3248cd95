import type { IntegrationEvent } from "../../../lib/events/carried.ts";
import type { Invocation } from "../account/commands.ts";
import { whoAmI } from "../account/session.ts";
import { integrationToken } from "../integrations/token.ts";
import { findIntegrations, integrationName, removeIntegration, saveIntegration } from "./integrations-api.ts";
import { linkOf } from "./link.ts";
import { needsOf } from "./needs.ts";

const ALL_ROOMS = "all_public_channels,all_private_groups,all_direct_messages";
const CHANNELS: Record<IntegrationEvent, string> = {
  sendMessage: ALL_ROOMS,
  roomJoined: ALL_ROOMS,
  roomLeft: ALL_ROOMS,
  roomCreated: "",
  userCreated: "",
};

/** Makes the workspace's outgoing integrations match the plan. It tells whether any trigger can arrive that way. */
export async function connect(invocation: Invocation): Promise<boolean> {
  const { plan, say } = invocation;
  const { send, workspace, serverUrl, secret } = linkOf(invocation);
  const { carried, appOnly } = needsOf(plan);
  const [{ username }, present] = await Promise.all([whoAmI(send), findIntegrations(send, plan)]);
  const outdated = new Set(present);

  for (const [event, interfaces] of carried) {
    const old = present.find((integration) => integration.event === event);
    const fields = {
      name: integrationName(plan, event),
      enabled: true,
      event,
      channel: CHANNELS[event],
      urls: [`${serverUrl}/integrations/${event}`],
      token: integrationToken(secret),
      runOnEdits: interfaces.has("IPostMessageUpdated"),
      retryFailedCalls: true,
      retryCount: 8,
      retryDelay: "powers-of-two",
      scriptEnabled: false,
      // Rocket.Chat wants to know who would post the server's replies, and for a new user where. It never sends any.
      username,
      targetRoom: event === "userCreated" ? `@${username}` : undefined,
    };
    await saveIntegration(send, fields, old?.id);
    if (old) outdated.delete(old);
    say(`${old ? "Updated" : "Created"} "${fields.name}", which brings ${[...interfaces].join(" and ")}.`);
  }
  for (const { id, name } of outdated) {
    await removeIntegration(send, id);
    say(`Removed "${name}", which no trigger needs.`);
  }

  if (carried.size > 0) say(`${workspace} now posts these events to ${serverUrl}.`);
  else say("Outgoing integrations carry none of this project's triggers.");
  if (appOnly.length > 0) say(`These need the App (\`npm run deploy\`): ${appOnly.join(", ")}.`);
  return carried.size > 0;
}
