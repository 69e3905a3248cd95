import type { IConfigurationExtend, IRead } from "@rocket.chat/apps-engine/definition/accessors";
import { SettingType } from "@rocket.chat/apps-engine/definition/settings";
import { SETTINGS } from "../../../runtime/bridge/protocol.ts";

export interface Connection {
  url: string;
  secret: string;
}

const SERVER_URL = {
  id: SETTINGS.url,
  type: SettingType.STRING,
  i18nLabel: "Server URL",
  i18nDescription: "Where Rocket.Chat reaches the MCP server, which must run with --http",
  i18nPlaceholder: "http://127.0.0.1:3001",
  required: true,
};

const BRIDGE_SECRET = {
  id: SETTINGS.secret,
  type: SettingType.PASSWORD,
  i18nLabel: "Bridge secret",
  i18nDescription: "The same value as the MCP server's BRIDGE_SECRET",
  required: true,
};

const INSTALLER = {
  id: SETTINGS.installer,
  type: SettingType.STRING,
  i18nLabel: "Installed by",
  i18nDescription: "Filled in by npm run deploy, which asks before it replaces an App that it did not install",
  required: false,
};

export async function provideSettings(configuration: IConfigurationExtend): Promise<void> {
  for (const setting of [SERVER_URL, BRIDGE_SECRET, INSTALLER]) {
    await configuration.settings.provideSetting({ ...setting, packageValue: "", public: false });
  }
}

/** Rocket.Chat does not enforce `required`, so this does. */
export async function readConnection(read: IRead): Promise<Connection> {
  const settings = read.getEnvironmentReader().getSettings();
  const [address, secret] = await Promise.all([SERVER_URL, BRIDGE_SECRET].map(({ id }) => settings.getValueById(id)));
  const base = String(address).trim().replace(/\/+$/, "");
  if (!/^https?:\/\/./i.test(base)) {
    throw new Error(`Set "${SERVER_URL.i18nLabel}" in the App's settings, such as ${SERVER_URL.i18nPlaceholder}.`);
  }
  if (!secret) throw new Error(`Set "${BRIDGE_SECRET.i18nLabel}" in the App's settings.`);
  return { url: `${base}/bridge`, secret };
}
