import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../runtime/log.ts";
import { type Described, readSpec, UpdateError } from "./spec.ts";

export const DEFAULT_SOURCE = "https://raw.githubusercontent.com/RocketChat/Rocket.Chat-Open-API/main/";

/** Rocket.Chat's files. A web server, unlike a folder, cannot be asked what it holds. */
export const DOMAINS = `authentication content-management integrations marketplace-apps messaging miscellaneous
  notifications omnichannel rooms settings statistics user-management`.split(/\s+/);

const SPEC_FILE = /\.(ya?ml|json)$/i;
const WORKSPACE_SPEC = "api/docs/json";
const MAX_MEGABYTES = 20;
const TIMEOUT_SECONDS = 60;

export const isUrl = (source: string): boolean => /^https?:\/\//i.test(source);

/** The operations that a folder, a file or a URL describes. Throws `UpdateError` unless all of it could be read. */
export async function readSource(source: string): Promise<Described[]> {
  const specs = await (isUrl(source) ? readUrl(source) : readFolder(source));
  const described = specs.flatMap((spec) => spec ?? []);
  if (described.length === 0) throw new UpdateError(`${source} holds no OpenAPI operations`);
  return described;
}

type Specs = (Described[] | undefined)[];

function readFolder(source: string): Promise<Specs> {
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats) throw new UpdateError(`${source} does not exist. GANTRY_OPENAPI takes a folder, a file or a URL`);
  const isSpec = (name: string): boolean => SPEC_FILE.test(name) && !name.startsWith(".");
  const names = stats.isDirectory() ? readdirSync(source).filter(isSpec).sort() : [""];
  const files = names.map((name) => join(source, name));
  return Promise.all(files.map((file) => read(file, async () => createReadStream(file))));
}

/** The address of one document, of a workspace, or of a folder with Rocket.Chat's files. */
async function readUrl(source: string): Promise<Specs> {
  const url = URL.parse(source);
  if (!url || url.username || url.password)
    throw new UpdateError("GANTRY_OPENAPI is not a URL that can be fetched. It may hold no user name or password");
  const ended = new AbortController();
  const timer = setTimeout(() => ended.abort(`no answer within ${TIMEOUT_SECONDS} s`), TIMEOUT_SECONDS * 1000);
  const get = ({ href }: URL): Promise<Specs[number]> => read(href, () => download(href, ended.signal));
  const within = (name: string): URL => new URL(`${url.pathname.replace(/\/+$/, "")}/${name}`, url);
  try {
    if (SPEC_FILE.test(url.pathname) || url.pathname.endsWith(WORKSPACE_SPEC)) return [await get(url)];
    for (const guess of source === DEFAULT_SOURCE ? [] : [url, within(WORKSPACE_SPEC)]) {
      const spec = await get(guess).catch(() => undefined);
      if (spec) return [spec];
    }
    return await Promise.all(
      DOMAINS.map(async (domain) => {
        const file = within(`${domain}.yaml`);
        const spec = await get(file);
        if (!spec) throw new UpdateError(`${file} is not an OpenAPI document`);
        return spec;
      }),
    );
  } finally {
    clearTimeout(timer);
    ended.abort();
  }
}

async function download(url: string, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>> {
  const { ok, status, body } = await fetch(url, { signal });
  if (!ok || !body) throw new Error(`the server answered ${status}`);
  return body;
}

async function read(place: string, open: () => Promise<AsyncIterable<Uint8Array>>): Promise<Specs[number]> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of await open()) {
      size += chunk.length;
      if (size > MAX_MEGABYTES * 2 ** 20) throw new Error(`it is larger than the limit of ${MAX_MEGABYTES} MB`);
      chunks.push(chunk);
    }
  } catch (error) {
    // `fetch` says only "fetch failed", and keeps the reason in `cause`.
    throw new UpdateError(`${place} cannot be read: ${messageOf((error instanceof Error && error.cause) || error)}`);
  }
  return readSpec(place, new TextDecoder().decode(Buffer.concat(chunks)));
}
