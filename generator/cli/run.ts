import { dirname, join } from "node:path";
import { loadRoutes } from "../../lib/catalog/operations.ts";
import { check } from "../../lib/check/check.ts";
import type { StepReport } from "../../lib/engine/outcome.ts";
import { stepsOf } from "../../lib/engine/reach.ts";
import { createThreadedEvaluator } from "../../lib/expression/threaded.ts";
import { isRecord } from "../../lib/project/values.ts";
import { operationsOf } from "../../lib/rehearsal/operations.ts";
import { PROJECT_FILE } from "../manifest.ts";
import { messageOf } from "../runtime/log.ts";
import { readArguments, UsageError } from "./arguments.ts";
import { loadProject, showProblems } from "./project-file.ts";
import { printable } from "./terminal.ts";

const PREVIEW_LENGTH = 80;
const OPTIONS = {
  args: { type: "string" },
  trigger: { type: "string" },
  event: { type: "string" },
  live: { type: "boolean" },
} as const;

export async function runCommand(argv: string[]): Promise<number> {
  const { values, positionals } = readArguments(argv, OPTIONS, 2);
  const [name, file = PROJECT_FILE] = positionals.toReversed();
  if (name === undefined) throw new UsageError("Name the workflow to run.");
  const args = objectIn("--args", values.args, '{"username": "ann"}');
  const firing = { trigger: values.trigger, event: objectIn("--event", values.event, '{"text": "Hello"}') };
  if ((firing.trigger ?? firing.event) !== undefined && (args || values.live)) {
    throw new UsageError(
      "A sample event is the practice workspace's, and gives the arguments. Leave out --live and --args.",
    );
  }

  const source = await loadProject(file);
  if (!source) return 1;
  const { problems, project, plan } = await check(source.value);
  showProblems(file, source, problems);
  if (!project || !plan) return 1;
  const workflow = plan.workflows.find((one) => one.name === name);
  if (!workflow) {
    throw new UsageError(
      `${file} has no workflow "${name}". It has ${plan.workflows.map((one) => one.name).join(", ")}.`,
    );
  }

  const routes = await loadRoutes(operationsOf(stepsOf(plan, workflow)));
  const job = { plan, routes, workflow: name, args, evaluate: createThreadedEvaluator(), onStep };
  const result = values.live
    ? await (await import("./run-live.ts")).runLive(job, join(dirname(file), "mcp-server"))
    : await (await import("./run-practice.ts")).runPractice(job, project, firing);
  console.log(printable(JSON.stringify(result, null, 2)));
  return result.status === "failed" ? 1 : 0;
}

function objectIn(option: string, text: string | undefined, example: string): Record<string, unknown> | undefined {
  if (text === undefined) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${option} is not JSON: ${messageOf(error)}.`);
  }
  if (isRecord(value)) return value;
  throw new UsageError(`${option} must be a JSON object, such as '${example}'.`);
}

/** An item gets a line only when it fails. Its step's own line follows. */
function onStep({ step, item, within, status, input, result, errors, ms }: StepReport): void {
  if (item !== undefined && status !== "error") return;
  const name = [...within, step].join(" > ") + (item === undefined ? "" : `[${item}]`);
  const detail = status === "ok" ? preview(result ?? input) : errors.map(({ message }) => message).join(" ");
  const time = status === "skipped" ? "" : ` (${Math.round(ms)} ms)`;
  console.log(printable(`  ${status.padEnd(7)} ${name}${time} ${detail}`.trimEnd()));
}

function preview(result: unknown): string {
  const json = JSON.stringify(result ?? null);
  return json.length > PREVIEW_LENGTH ? `${json.slice(0, PREVIEW_LENGTH)}…` : json;
}
