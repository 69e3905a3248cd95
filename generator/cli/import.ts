import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { check } from "../../lib/check/check.ts";
import { importProject } from "../../lib/project/import/import.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { writeNewFile } from "./new-file.ts";
import { showProblems } from "./project-file.ts";
import { readFile } from "./read-file.ts";
import { printable } from "./terminal.ts";

const UNKNOWN = "This is not mcpGenerator JSON, the workflow DSL or mcpgen YAML. A Gantry project needs no import.";

/** The project is written even if `check` finds errors in it, since they can be mended only there. */
export async function importCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { out: { type: "string" } }, 1);
  const [file] = positionals;
  if (file === undefined) throw new UsageError("Name the file to import.");
  const { out = PROJECT_FILE } = values;
  const readBeside = async (path: string): Promise<string | undefined> => {
    const beside = join(dirname(file), path);
    return existsSync(beside) ? readFile(beside) : undefined;
  };
  try {
    const imported = await importProject(await readFile(file), readBeside);
    if (!imported) throw new UnreadableProject(UNKNOWN);
    const source = parseProject(imported.text);
    const { ok, problems } = await check(source.value);
    if (!writeNewFile(out, imported.text)) return 1;
    for (const note of imported.notes) console.error(printable(`${file}: note: ${note}`));
    showProblems(out, source, problems);
    console.log(
      printable(`Wrote ${out}, from ${imported.from}.${ok ? "" : " Mend its errors before you generate it."}`),
    );
    return 0;
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    console.error(printable(`${file}${error.line ? `:${error.line}:${error.column}` : ""}: error: ${error.message}`));
    return 1;
  }
}
