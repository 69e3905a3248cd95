import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { writeFileSync } from "atomically";
import { readPlainJson } from "../lib/project/json.ts";
import { MAX_BYTES, TOO_LARGE } from "../lib/project/limits.ts";
import { parseProject, UnreadableProject } from "../lib/project/parse.ts";
import { readText } from "./read-text.ts";

const revisionOf = (content: Buffer | string): string => createHash("sha256").update(content).digest("hex");

function bytesOf(path: string): Buffer {
  if (statSync(path).size > MAX_BYTES) throw new UnreadableProject(TOO_LARGE, { tooLarge: true });
  return readFileSync(path);
}

/** The text has LF line ends and no byte order mark, and need not be a readable project. */
export async function readServedFile(path: string): Promise<{ text: string; revision: string }> {
  const bytes = bytesOf(path);
  return { text: (await readText([bytes])).replace(/\r\n?/g, "\n"), revision: revisionOf(bytes) };
}

/** The designer edits YAML. A draft that cannot be read is kept as it is. */
function asJson(text: string, old: string): string {
  try {
    const indent = /^[ \t]+/m.exec(old)?.[0] ?? 2;
    return readPlainJson(text) ? text : `${JSON.stringify(parseProject(text).value, null, indent)}\n`;
  } catch (error) {
    if (error instanceof UnreadableProject) return text;
    throw error;
  }
}

/** A file keeps its language, its line ends and its byte order mark, so that git shows only the edit. */
function inStyleOf(old: string, text: string, path: string): string {
  const content = /\.json$/i.test(path) ? asJson(text, old) : text;
  return (
    (old.startsWith("\uFEFF") ? "\uFEFF" : "") + (old.includes("\r\n") ? content.replace(/\r?\n/g, "\r\n") : content)
  );
}

/**
 * Replaces the file in one step, and gives its new revision. Gives nothing if it is no longer at `expected`.
 * Nothing here is awaited, so no other request comes between the comparison and the write.
 */
export function writeServedFile(path: string, text: string, expected: string): string | undefined {
  const old = existsSync(path) ? bytesOf(path) : undefined;
  if (old && revisionOf(old) !== expected) return undefined;
  const content = inStyleOf(String(old ?? ""), text, path);
  writeFileSync(path, content);
  return revisionOf(content);
}
