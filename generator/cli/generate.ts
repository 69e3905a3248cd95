import { dirname, join } from "node:path";
import { CLIENT_IDS, type Client, findClient } from "../../lib/clients/clients.ts";
import type { Source } from "../../lib/project/parse.ts";
import { type Changes, changesFor } from "../folder/changes.ts";
import { writeFolder } from "../folder/write.ts";
import { generate } from "../generate.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { loadProject, showProblems } from "./project-file.ts";
import type { ProjectFile } from "./schema-files.ts";
import { plural, printable } from "./terminal.ts";

const OPTIONS = {
  out: { type: "string" },
  check: { type: "boolean" },
  force: { type: "boolean" },
  register: { type: "string" },
} as const;

export async function generateCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, OPTIONS, 1);
  const client = values.register === undefined ? undefined : findClient(values.register);
  if (values.register && !client) throw new UsageError(`--register takes one of ${CLIENT_IDS}.`);
  if (values.check && (values.force || client))
    throw new UsageError("--check writes nothing, so it goes with neither --force nor --register.");
  const [file = PROJECT_FILE] = positionals;
  const folder = values.out ?? dirname(file);
  const source = await loadProject(file);
  if (!source) return 1;

  const { ok, problems, name, files } = await generate(await selfContained(source));
  showProblems(file, source, problems);
  if (!ok) return 1;
  if (values.check) return reportCheck(folder, changesFor(folder, files, { projectFile: file }));

  // The rest takes moments. With a listener, Ctrl-C does not end the process in the middle of it.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => {});
  const { conflicts, edited, copies } = writeFolder(folder, files, { projectFile: file, force: values.force });
  if (conflicts.length > 0) {
    const advice =
      edited.length > 0 && !values.force
        ? "Undo the edits, or add --force, which replaces those files and keeps a copy of each."
        : "Move what is in the way, or choose another folder with --out.";
    return refuse(`Nothing was written to ${folder}:`, conflicts, advice);
  }
  if (copies) console.log(printable(`Kept a copy of ${edited.join(", ")} in ${copies}.`));
  console.log(printable(`Generated ${name}. Next, in ${join(folder, "mcp-server")}: npm install, then npm run login.`));
  return client ? registerWith(client, name, folder) : 0;
}

/** The `gantry.yaml` of another folder has no schema files beside it, so it holds their schemas itself. */
async function selfContained(source: ProjectFile): Promise<Source> {
  if (!source.usesFiles) return source;
  const { patch } = await import("../../lib/project/patch.ts");
  return { ...source, text: patch(source.text, () => source.value) };
}

function reportCheck(folder: string, { conflicts, edited, outdated }: Changes): number {
  const stale = outdated.filter((path) => !edited.includes(path));
  if (conflicts.length + stale.length === 0) {
    console.log(printable(`${folder} is up to date.`));
    return 0;
  }
  const lines = [...conflicts, ...stale];
  return refuse(`${folder} is out of date, in ${plural(lines.length, "file")}:`, lines, "Run gantry generate.");
}

async function registerWith(client: Client, name: string, folder: string): Promise<number> {
  const { register, RegisterError } = await import("../register/register.ts");
  try {
    console.log(printable(register(client, name, folder)));
    return 0;
  } catch (error) {
    if (!(error instanceof RegisterError)) throw error;
    console.error(printable(error.message));
    return 1;
  }
}

function refuse(heading: string, lines: string[], advice: string): number {
  console.error(printable([heading, ...lines.map((line) => `  ${line}`), advice].join("\n")));
  return 1;
}
