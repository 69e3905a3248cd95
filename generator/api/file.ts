import { basename } from "node:path";
import { readServedFile, writeServedFile } from "../served-file.ts";
import { readBody } from "./body.ts";
import { guarded, LOOPBACK } from "./guard.ts";
import { Refusal } from "./refusal.ts";

/** `gantry serve FILE` sets it. No request names a file. */
function servedPath(): string | undefined {
  const { GANTRY_FILE, GANTRY_HOST } = process.env;
  return GANTRY_FILE && LOOPBACK.test(GANTRY_HOST || "localhost") ? GANTRY_FILE : undefined;
}

function revisionIn(request: Request, header: string): string | undefined {
  return /"(\w+)"/.exec(request.headers.get(header) ?? "")?.[1];
}

/** The system's own refusals, such as a missing file or a full disk, name their cause and their path. */
function withFile(handler: (request: Request, path: string) => Promise<Response>): ReturnType<typeof guarded> {
  const handle = async (request: Request): Promise<Response> => {
    const path = servedPath();
    if (!path) throw new Refusal(404, "no-file", "This server edits no file. Start it with `gantry serve FILE`.");
    return handler(request, path).catch((error) => {
      throw error instanceof Error && "syscall" in error ? new Refusal(409, "file-refused", error.message) : error;
    });
  };
  return guarded(handle, { token: true });
}

const getServed = withFile(async (request, path) => {
  const file = await readServedFile(path);
  const headers = { etag: `"${file.revision}"`, "cache-control": "no-store" };
  if (revisionIn(request, "if-none-match") === file.revision) return new Response(null, { status: 304, headers });
  return Response.json({ name: basename(path), ...file }, { headers });
});

/** Every page asks, so that no file is served is no error, and no secret. */
export const getFile = guarded((request) => (servedPath() ? getServed(request) : new Response(null, { status: 204 })));

export const putFile = withFile(async (request, path) => {
  const expected = revisionIn(request, "if-match");
  if (!expected) throw new Refusal(428, "revision-needed", "Send the revision that this text replaces, as If-Match.");
  const revision = writeServedFile(path, await readBody(request), expected);
  if (!revision) throw new Refusal(412, "file-changed", `${basename(path)} has changed since it was read.`);
  return Response.json({ revision });
});
