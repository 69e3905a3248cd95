import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { readText } from "../read-text.ts";
import { printable } from "./terminal.ts";

export async function readProject(file: string): Promise<Source | UnreadableProject> {
  try {
    return parseProject(await readText(createReadStream(file)));
  } catch (error) {
    if (error instanceof UnreadableProject) return error;
    const cause = error instanceof Error && "errno" in error && getSystemErrorMap().get(Number(error.errno))?.[1];
    if (!cause) throw error;
    return new UnreadableProject(`Cannot read the project: ${cause}.`);
  }
}

/** The project in `file`, or nothing once the user has been told why not. */
export async function loadProject(file: string): Promise<Source | undefined> {
  const source = await readProject(file);
  if (!(source instanceof UnreadableProject)) return source;
  const place = source.line === undefined ? "" : `:${source.line}:${source.column}`;
  console.error(printable(`${file}${place}: error: ${source.message}`));
  return undefined;
}

/** As compilers do it, so that editors and terminals can jump to the place. */
export function showProblems(file: string, source: Source, problems: Problem[]): void {
  for (const { severity, code, path, message, fix } of problems) {
    const { line, column } = source.locate(path);
    console.error(printable(`${file}:${line}:${column}: ${severity}: ${message} [${code}]${fix ? `\n  ${fix}` : ""}`));
  }
}
