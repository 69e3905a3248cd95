import { slugOf } from "../project/slug.ts";
import type { Client } from "./clients.ts";

/** What a client starts, inside a generated project. */
export const SERVER_FILE = "mcp-server/dist/server.mjs";

/** A server's name in a client's file. Every client accepts it, and TOML needs no quotes around it. */
export function serverKeyOf(projectName: string): string {
  const codePoints = [...projectName].map((character) => character.codePointAt(0)?.toString(36));
  return slugOf(projectName, `server-${codePoints.join("").slice(0, 16)}`);
}

/** It has no variables: the server reads its secrets from its own folder. */
export function entryFor({ id }: Client, serverFile: string): Record<string, string | string[]> {
  return { ...(id === "vscode" && { type: "stdio" }), command: "node", args: [serverFile] };
}

/** The entry's members as TOML, whose strings and lists can be written as JSON's are. */
export function tomlPairsFor(client: Client, serverFile: string): string[] {
  return Object.entries(entryFor(client, serverFile)).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
}

/** What to add to the client's file, in the client's `format`. */
export function snippetFor(
  client: Client,
  projectName: string,
  serverFile = `/absolute/path/to/${SERVER_FILE}`,
): string {
  const key = serverKeyOf(projectName);
  if (client.format === "toml") return [`[${client.section}.${key}]`, ...tomlPairsFor(client, serverFile)].join("\n");
  return JSON.stringify({ [client.section]: { [key]: entryFor(client, serverFile) } }, null, 2);
}
