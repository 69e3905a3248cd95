import { isRefusal } from "../../../lib/rocketchat/error.ts";
import type { Invocation } from "../account/commands.ts";
import { withTerminal } from "../account/terminal.ts";
import { SETTINGS } from "../bridge/protocol.ts";
import { readPackage } from "./app-package.ts";
import {
  enableApp,
  findApp,
  type InstalledApp,
  isEnabled,
  readSettings,
  uploadApp,
  writeSettings,
} from "./apps-api.ts";
import { findIntegrations, removeIntegration } from "./integrations-api.ts";
import { type Link, linkOf } from "./link.ts";

const INSTALLER = "npm run deploy";
const DISABLED = `Enable it under Marketplace > Private Apps. A Community workspace cannot: there, \`npm run connect\` brings the events that outgoing integrations carry.`;

/** Uploads or updates the App and sets it up. It tells whether the workspace runs it. */
export async function deploy(invocation: Invocation): Promise<boolean> {
  const { flags, say } = invocation;
  const link = linkOf(invocation);
  const { send, workspace, serverUrl, secret } = link;
  const { app, zip } = readPackage(invocation);

  const before = await findApp(send, app.id);
  if (before && !flags.yes && !(await isOurs(link, app.id)) && !(await mayReplace(before, workspace))) {
    say("Nothing was changed. To replace it without a question, run `npm run deploy -- --yes`.");
    return false;
  }
  await uploadApp(send, app, zip, before !== undefined);
  say(
    `${before ? "Updated" : "Installed"} the App on ${workspace}, with the permissions ${app.permissions.map(({ name }) => name).join(", ")}.`,
  );
  await writeSettings(send, app.id, {
    [SETTINGS.url]: serverUrl,
    [SETTINGS.secret]: secret,
    [SETTINGS.installer]: INSTALLER,
  });
  say(`It has the bridge secret, and reaches this server at ${serverUrl}.`);

  let after = await findApp(send, app.id);
  // An admin who has turned it off is not overruled.
  if (after && !isEnabled(after) && before?.status !== "manually_disabled") {
    await enableApp(send, app.id).catch((error) => say(`It could not be enabled. ${unlessPassing(error)}`));
    after = await findApp(send, app.id);
  }
  if (!after) throw new Error(`${workspace} took the upload, but has no App with the id ${app.id}.`);
  say(`Status: ${after.status}.`);
  if (isEnabled(after)) await retireIntegrations(invocation, link);
  else say(DISABLED);
  return isEnabled(after);
}

/** Two projects with one name have one id, so the mark alone does not tell. A server keeps its address or its secret. */
async function isOurs({ send, serverUrl, secret }: Link, id: string): Promise<boolean> {
  const settings = await readSettings(send, id);
  const has = (key: string, value: string): boolean => settings[key]?.value === value;
  return has(SETTINGS.installer, INSTALLER) && (has(SETTINGS.url, serverUrl) || has(SETTINGS.secret, secret));
}

function mayReplace({ name, version }: InstalledApp, workspace: string): Promise<boolean> {
  return withTerminal(async ({ say, ask }) => {
    say(
      `${workspace} has the App ${JSON.stringify(name)} ${version} under this id, and this server did not install it.`,
    );
    return /^y(es)?$/i.test((await ask("Replace it? [y/N]").catch(() => "")).trim());
  });
}

/** The App gives more of each event, and an integration's post could come first. */
async function retireIntegrations({ plan, say }: Invocation, { send }: Link): Promise<void> {
  const integrations = await findIntegrations(send, plan).catch(() => []);
  for (const { id, name } of integrations) {
    await removeIntegration(send, id);
    say(`Removed the integration "${name}", since the App now sends its events.`);
  }
}

function unlessPassing(error: unknown): string {
  if (isRefusal(error)) return error.message;
  throw error;
}
