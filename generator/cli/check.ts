import { check } from "../../lib/check/check.ts";
import { UnreadableProject } from "../../lib/project/parse.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { problemOf } from "../read-text.ts";
import { readArguments } from "./arguments.ts";
import { loadProject, readProject, showProblems } from "./project-file.ts";
import { plural } from "./terminal.ts";

export async function checkCommand(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, { json: { type: "boolean" }, fix: { type: "boolean" } }, 1);
  const [file = PROJECT_FILE] = positionals;
  if (values.fix) await (await import("./fix.ts")).fixFile(file);
  return (await (values.json ? checkForPrograms(file) : checkForPeople(file))) ? 0 : 1;
}

async function checkForPrograms(file: string): Promise<boolean> {
  const source = await readProject(file);
  const { ok, problems } =
    source instanceof UnreadableProject ? { ok: false, problems: [problemOf(source)] } : await check(source.value);
  console.log(JSON.stringify({ ok, problems }));
  return ok;
}

async function checkForPeople(file: string): Promise<boolean> {
  const source = await loadProject(file);
  if (!source) return false;
  const { ok, problems } = await check(source.value);
  showProblems(file, source, problems);
  const errors = problems.filter(({ severity }) => severity === "error").length;
  const counts = `${plural(errors, "error")}, ${plural(problems.length - errors, "warning")}`;
  console.log(`${file}: ${problems.length > 0 ? counts : "no problems"}`);
  return ok;
}
