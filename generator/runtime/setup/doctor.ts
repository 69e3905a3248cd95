import { WorkspaceError } from "../../../lib/rocketchat/error.ts";
import type { Invocation } from "../account/commands.ts";
import { findCredentials } from "../account/credentials.ts";
import type { Findings } from "../account/doctor.ts";
import { senderFor } from "../account/session.ts";
import { readManifest } from "./app-package.ts";
import { findApp, isEnabled } from "./apps-api.ts";
import { findIntegrations } from "./integrations-api.ts";
import { needsOf } from "./needs.ts";

const HIDDEN = "hidden" as const;

/** Says whether events and commands can reach this server. The tools work without them, so this is only advice. */
export async function adviseOnTriggers({ plan, root, env, say }: Invocation, has: Findings["has"]): Promise<void> {
  if (!env.BRIDGE_SECRET) {
    return say(
      "Advice: Rocket.Chat can start no workflow until BRIDGE_SECRET is set and the App or an integration has it.",
    );
  }
  const credentials = findCredentials(root, env);
  const send = senderFor(credentials.baseUrl, credentials);
  const manifest = readManifest(root);
  const [app, integrations] = await Promise.all([
    manifest ? orHidden(findApp(send, manifest.id)) : HIDDEN,
    orHidden(findIntegrations(send, plan)),
  ]);

  if (app === HIDDEN)
    say("The App's status is unknown: reading it, like `npm run deploy`, needs rc-app/ and manage-apps.");
  else say(app ? `The App's status is ${app.status}.` : "The App is not installed.");
  if (app && app !== HIDDEN && isEnabled(app)) return;

  const { carried, appOnly } = needsOf(plan);
  if (app !== HIDDEN && appOnly.length > 0) say(`Advice: these need \`npm run deploy\`: ${appOnly.join(", ")}.`);
  if (carried.size === 0) return;
  if (!has(["view-full-other-user-info"])) {
    say("Advice: without view-full-other-user-info, an integration's event lacks its users' emails and custom fields.");
  }
  if (integrations === HIDDEN) {
    return say(
      "The integrations are unknown: reading them, like `npm run connect`, needs manage-outgoing-integrations.",
    );
  }
  for (const [event, interfaces] of carried) {
    const names = [...interfaces].join(" and ");
    const isOn = integrations.some((integration) => integration.event === event && integration.enabled);
    say(isOn ? `An integration brings ${names}.` : `Advice: without the App, ${names} needs \`npm run connect\`.`);
  }
}

function orHidden<Value>(reading: Promise<Value>): Promise<Value | typeof HIDDEN> {
  return reading.catch((error) => {
    if (error instanceof WorkspaceError) return HIDDEN;
    throw error;
  });
}
