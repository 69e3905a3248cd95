import { readFile } from "node:fs/promises";
import { writeFile } from "atomically";
import { mend } from "../../lib/check/mend.ts";
import { readPlainJson } from "../../lib/project/json.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import { readProject } from "./project-file.ts";
import { printable } from "./terminal.ts";

/** Rewrites the file with the fixes that are beyond doubt. It stays JSON or YAML, with its own line ends. */
export async function fixFile(file: string): Promise<void> {
  const source = await readProject(file);
  if (source instanceof UnreadableProject) return;
  const { text, fixed } = await mend(source.text);
  if (fixed.length === 0) return;

  const saved = await readFile(file, "utf8");
  const indent = /^[ \t]+/m.exec(source.text)?.[0];
  const printed = readPlainJson(source.text) ? `${JSON.stringify(parseProject(text).value, null, indent)}\n` : text;
  const mark = saved.startsWith("\uFEFF") ? "\uFEFF" : "";
  await writeFile(file, mark + (saved.includes("\r\n") ? printed.replaceAll("\n", "\r\n") : printed));
  for (const { path, message, fix } of fixed) console.error(printable(`${file}: fixed ${path}: ${message} ${fix}`));
}
