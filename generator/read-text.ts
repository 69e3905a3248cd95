import { MAX_BYTES, TOO_LARGE } from "../lib/project/limits.ts";
import type { Problem } from "../lib/project/problem.ts";
import { UnreadableProject } from "../lib/project/unreadable.ts";

/** A request's body or a file, as text. It stops reading at the limit for a project. */
export async function readText(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<string> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new UnreadableProject(TOO_LARGE, { tooLarge: true });
    parts.push(chunk);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(parts));
  } catch {
    throw new UnreadableProject("This is not UTF-8 text. Save it as UTF-8.");
  }
}

/** With no pointer to give, the message names the place. */
export function problemOf({ message, line, column, tooLarge }: UnreadableProject): Problem {
  const place = line === undefined ? "" : `Line ${line}, column ${column}: `;
  return { severity: "error", code: tooLarge ? "limit" : "unreadable", path: "", message: place + message };
}
