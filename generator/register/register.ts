import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { writeFileSync } from "atomically";
import type { Client } from "../../lib/clients/clients.ts";
import { SERVER_FILE, serverKeyOf, snippetFor } from "../../lib/clients/snippet.ts";
import { readJson } from "./json.ts";
import { fileOf } from "./places.ts";
import { RegisterError, type Registration, spliced } from "./settings.ts";
import { readToml } from "./toml.ts";

export { RegisterError };

const READERS = { json: readJson, toml: readToml };

/**
 * Makes the client start the server that was generated into `folder`, and gives a sentence that says so.
 * Throws `RegisterError`.
 * @param dryRun Only finds out whether it would throw.
 */
export function register(client: Client, projectName: string, folder: string, { dryRun = false } = {}): string {
  const file = fileOf(client);
  const serverFile = resolve(folder, SERVER_FILE);
  try {
    const bytes = existsSync(file) ? readFileSync(file) : Buffer.of();
    if (!isUtf8(bytes)) throw new RegisterError("it is not UTF-8 text");
    const before = bytes.toString();
    const after = withServer(before, { client, projectName, serverFile });
    // It follows a link and keeps the file's mode, and a client never sees half a file.
    if (!dryRun && after !== before) writeFileSync(file, after);
  } catch (error) {
    if (!(error instanceof RegisterError || (error instanceof Error && "syscall" in error))) throw error;
    const snippet = snippetFor(client, projectName, serverFile);
    throw new RegisterError(`${file} was left as it is: ${error.message}. Mend that, or add this by hand:\n${snippet}`);
  }
  return `Registered ${serverKeyOf(projectName)} with ${client.title}, in ${file}.`;
}

/** An earlier entry of this server gets the new path, and keeps whatever else the user gave it. */
export function withServer(file: string, registration: Registration): string {
  const { client, projectName, serverFile } = registration;
  const text = file.replace(/^\uFEFF/, "");
  const mark = file.slice(0, file.length - text.length);
  const { args, withEntry } = READERS[client.format](text, registration);
  if (!args) return mark + withEntry();

  const path = args.find(({ value }) => String(value).replaceAll("\\", "/").endsWith(SERVER_FILE));
  if (!path) throw new RegisterError(`another server in it is named "${serverKeyOf(projectName)}"`);
  return path.value === serverFile ? file : mark + spliced(text, path.start, path.end, JSON.stringify(serverFile));
}
