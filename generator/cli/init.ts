import { basename, join, resolve } from "node:path";
import { findOperation, nearestOperations } from "../../lib/catalog/operations.ts";
import { check } from "../../lib/check/check.ts";
import { workflowsForOperations } from "../../lib/check/operation-tools.ts";
import { listed, quote, suggestion } from "../../lib/check/words.ts";
import { examples } from "../../lib/draft/examples.ts";
import { FORMAT } from "../../lib/project/format.ts";
import { projectNameOf } from "../../lib/project/name.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { patch } from "../../lib/project/patch.ts";
import { sourceOf } from "../../lib/project/print.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { writeNewFile } from "./new-file.ts";
import { printable } from "./terminal.ts";

export async function initCommand(args: string[]): Promise<number> {
  const options = { example: { type: "string" }, operations: { type: "string", multiple: true } } as const;
  const { values, positionals } = readArguments(args, options, 1);
  if (values.example && values.operations) throw new UsageError("Give --example or --operations, not both.");
  const [folder = "."] = positionals;
  const identity = { name: projectNameOf(basename(resolve(folder))), appId: crypto.randomUUID() };
  const text = values.operations
    ? sourceOf({ format: FORMAT, ...identity, workflows: await workflowsForOperations(namesIn(values.operations)) })
        .text
    : patch(exampleNamed(values.example), (project) => ({ ...Object(project), ...identity }));

  const errors = (await check(parseProject(text).value)).problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) throw new UsageError(errors.map(({ message }) => message).join("\n"));
  const file = join(folder, PROJECT_FILE);
  if (!writeNewFile(file, text)) return 1;
  console.log(
    printable(`Wrote ${file}. Edit it with \`gantry ${file}\`, and make its server with \`gantry generate ${file}\`.`),
  );
  return 0;
}

function exampleNamed(wanted = examples[0].name): string {
  const example = examples.find(({ name }) => name === wanted);
  if (example) return example.text;
  const hint = suggestion(
    wanted,
    examples.map(({ name }) => name),
    "examples",
  );
  throw new UsageError(`There is no example ${quote(wanted)}. ${hint}`);
}

/** Commas part them, since a name such as `POST livechat/department` has a space. */
function namesIn(lists: string[]): string[] {
  const names = lists
    .flatMap((list) => list.split(","))
    .map((name) => name.trim())
    .filter(Boolean);
  const faults = names
    .filter((name) => !findOperation(name))
    .map((name) => {
      const near = nearestOperations(name);
      return `There is no operation ${quote(name)}. ${near.length ? `Did you mean ${listed(near, "or")}?` : "Look for it with `gantry search`."}`;
    });
  if (faults.length > 0) throw new UsageError(faults.join("\n"));
  return names;
}
