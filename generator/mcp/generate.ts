import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { CLIENT_IDS, findClient } from "../../lib/clients/clients.ts";
import { parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { writeFolder } from "../folder/write.ts";
import { generate } from "../generate.ts";
import { problemOf } from "../read-text.ts";
import { RegisterError, register } from "../register/register.ts";

interface Order {
  project: string;
  outputDir: string;
  register?: string;
}

const NOTHING_WRITTEN = "Nothing was written.";

/** Throws, having written nothing, if the project, the folder or the client's file is at fault. */
export async function generateProject({ project, outputDir, register: clientName }: Order): Promise<string> {
  const client = clientName ? findClient(clientName) : undefined;
  if (clientName && !client) throw refusal([`register takes one of ${CLIENT_IDS}.`]);
  // No shell has seen this path.
  const folder = resolve(outputDir.replace(/^~(?=$|[/\\])/, homedir));
  const source = read(project);
  const { ok, problems, name, files } = await generate(source);
  const findings = problems.map((problem) => describe(problem, source));
  if (!ok) throw refusal(findings);

  const registered = (state: string, dryRun: boolean): string[] => {
    try {
      return client ? [register(client, name, folder, { dryRun })] : [];
    } catch (error) {
      throw error instanceof RegisterError ? new Error(`${state}\n${error.message}`) : error;
    }
  };
  registered(NOTHING_WRITTEN, true);
  const { conflicts } = writeFolder(folder, files);
  if (conflicts.length > 0)
    throw refusal([
      `In ${folder}:`,
      ...conflicts,
      "Choose another outputDir, or ask the user. Do not remove their files.",
    ]);
  const generated = `Generated ${name} in ${folder}.`;
  return [
    generated,
    ...findings,
    ...registered(generated, false),
    `Next, in ${join(folder, "mcp-server")}: \`npm install\` builds the server, and the user signs in to Rocket.Chat with \`npm run login\`. README.md has the rest of the setup.`,
  ].join("\n");
}

function read(project: string): Source {
  try {
    return parseProject(project);
  } catch (error) {
    throw error instanceof UnreadableProject ? refusal([problemOf(error).message]) : error;
  }
}

const refusal = (lines: string[]): Error => new Error([NOTHING_WRITTEN, ...lines].join("\n"));

function describe({ severity, code, path, message, fix }: Problem, source: Source): string {
  return `${severity} at line ${source.locate(path).line}, ${path || "/"}: ${message} [${code}]${fix ? ` Fix: ${fix}` : ""}`;
}
