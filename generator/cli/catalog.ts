import { fileURLToPath } from "node:url";
import { DEFAULT_SOURCE } from "../catalog/sources.ts";
import { UpdateError } from "../catalog/spec.ts";
import { type Report, updateCatalog } from "../catalog/update.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { plural, printable } from "./terminal.ts";

export async function catalogCommand(args: string[]): Promise<number> {
  const [action] = readArguments(args, {}, 1).positionals;
  if (action !== "update") throw new UsageError(action ? `There is no "catalog ${action}".` : "Say what to do.");
  const given = process.env.GANTRY_OPENAPI || DEFAULT_SOURCE;
  const source = given.startsWith("file:///") ? fileURLToPath(given) : given;
  try {
    console.log(printable(describe(await updateCatalog(source), source)));
    return 0;
  } catch (error) {
    if (!(error instanceof UpdateError)) throw error;
    console.error(printable(`${error.message.replace(/\.?$/, ".")}\nThe catalog is as it was.`));
    return 1;
  }
}

function describe({ read, added, gone, skipped }: Report, source: string): string {
  const width = added.concat(gone).reduce((widest, { summary }) => Math.max(widest, summary.name.length), 0);
  const lineOf = ({ summary: { name, summary }, stored }: Report["added"][number]): string =>
    `${name.padEnd(width)}  ${summary}${stored.unsendable ? " (a workflow cannot send its request)" : ""}`.trimEnd();
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `Read ${plural(read, "operation")} from ${source}.${added.length > 0 ? "" : " None is new."}`,
    ...section(`${added.length} new:`, added.map(lineOf)),
    ...section(`${gone.length} gone since the last update:`, gone.map(lineOf)),
    ...section("Left out, for a method or a path that Gantry cannot call:", skipped),
  ].join("\n");
}
