import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { readFile } from "./read-file.ts";
import { type ProjectFile, withSchemaFiles } from "./schema-files.ts";
import { printable } from "./terminal.ts";
import { asUnreadable } from "./unreadable.ts";

export async function readProject(file: string): Promise<ProjectFile | UnreadableProject> {
  try {
    return await withSchemaFiles(parseProject(await readFile(file)), file);
  } catch (error) {
    return asUnreadable(error, "Cannot read the project");
  }
}

/** The project in `file`, or nothing once the user has been told why not. */
export async function loadProject(file: string): Promise<ProjectFile | undefined> {
  const source = await readProject(file);
  if (!(source instanceof UnreadableProject)) return source;
  const place = source.line === undefined ? "" : `:${source.line}:${source.column}`;
  console.error(printable(`${file}${place}: error: ${source.message}`));
  return undefined;
}

/** As compilers do it, so that editors and terminals can jump to the place. */
export function showProblems(file: string, source: ProjectFile, problems: Problem[]): void {
  for (const { severity, code, path, message, fix } of problems) {
    const { file: where = file, line, column } = source.locate(path);
    console.error(printable(`${where}:${line}:${column}: ${severity}: ${message} [${code}]${fix ? `\n  ${fix}` : ""}`));
  }
}
