import type { ReadableStream } from "node:stream/web";
import { MAX_BYTES, TOO_LARGE } from "../../lib/project/limits.ts";
import { UnreadableProject } from "../../lib/project/unreadable.ts";
import { readText } from "../read-text.ts";

/** The body as text. What it throws, a guarded handler answers with 400 or 413. */
export async function readBody(request: Request): Promise<string> {
  if (Number(request.headers.get("content-length")) > MAX_BYTES) {
    throw new UnreadableProject(TOO_LARGE, { tooLarge: true });
  }
  // The DOM's type for a stream lacks the iterator that Node's has.
  const body = request.body as ReadableStream<Uint8Array> | null;
  // Cancelling would close the connection before the client has read why.
  return readText(body?.values({ preventCancel: true }) ?? []);
}
