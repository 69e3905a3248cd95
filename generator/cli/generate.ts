import { dirname, join } from "node:path";
import { writeFolder } from "../folder/write.ts";
import { generate } from "../generate.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readArguments } from "./arguments.ts";
import { loadProject, showProblems } from "./project-file.ts";
import { printable } from "./terminal.ts";

export async function generateCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { out: { type: "string" } }, 1);
  const [file = PROJECT_FILE] = positionals;
  const folder = values.out ?? dirname(file);
  const source = await loadProject(file);
  if (!source) return 1;

  const { ok, problems, name, files } = await generate(source);
  showProblems(file, source, problems);
  if (!ok) return 1;

  const { conflicts, orphans } = writeFolder(folder, files, file);
  if (conflicts.length > 0) {
    const lines = [`Nothing was written to ${folder}:`, ...conflicts.map((conflict) => `  ${conflict}`)];
    console.error(printable(`${lines.join("\n")}\nMove what is in the way, or choose another folder with --out.`));
    return 1;
  }
  for (const path of orphans)
    console.error(printable(`Kept ${path}: the project no longer has it, but it was edited.`));
  console.log(`Generated ${name}. Next, in ${join(folder, "mcp-server")}: npm install, then npm run login.`);
  return 0;
}
