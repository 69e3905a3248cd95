import type { Plan } from "../../lib/engine/plan.ts";
import type { Project } from "../../lib/project/schema.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { printString, printValue } from "../print.ts";
import type { Files } from "../zip.ts";
import { type Example, expectationOf } from "./expectation.ts";
import type { Tool } from "./names.ts";

/** A workflow that only others call is tested through them, unless it has examples of its own. */
export async function testFiles(project: Project, plan: Plan, routes: Routes, tools: Tool[]): Promise<Files> {
  const responses = await sampleResponses(
    plan.workflows.flatMap(({ steps }) => steps),
    routes,
  );
  const files: Files = new Map([["src/tests/setup.ts", setupSource(responses)]]);
  for (const tool of tools) {
    const examples = project.workflows.find(({ name }) => name === tool.workflow.name)?.examples ?? [];
    if (examples.length > 0 || tool.workflow.triggers.length > 0) {
      files.set(`src/tests/${tool.file}.test.ts`, testSource(plan, tool, examples));
    }
  }
  return files;
}

function setupSource(responses: Record<string, unknown>): string {
  return `import { createEvaluator } from "../engine/expression/sandbox.ts";
import { runOnPractice, type Trial, type TrialOutcome } from "../engine/trial/trial.ts";
import { plan } from "../plan.ts";
import { routes } from "../rc-client.ts";

export { assertCalls, assertStatus } from "../engine/trial/assertions.ts";

/** Answers for the operations that the practice workspace does not model, made from their response schemas. */
const responses: Trial["responses"] = ${printValue(responses, "", Infinity)};

const evaluate = createEvaluator();

/** Runs a workflow on a fresh workspace in memory. Without \`args\`, they come from its schema and that workspace. */
export function practise(workflow: string, example: Pick<Trial, "args" | "answers"> = {}): Promise<TrialOutcome> {
  return runOnPractice({ plan, routes, responses, evaluate, workflow, ...example });
}
`;
}

function testSource(plan: Plan, { workflow }: Tool, examples: Example[]): string {
  const testOf = (title: string, example: Partial<Example>): string => {
    const { statuses, calls } = expectationOf(plan, workflow, example);
    const start = `  const { result, calls } = await practise(${printString(workflow.name)}`;
    const { args, answers } = example;
    return `
test(${printString(`${workflow.name} ${title}`)}, async () => {
${start}${args ? `, ${printValue({ args, answers }, "  ", start.length + 2)}` : ""});

  assertStatus(result, ${statuses.map(printString).join(", ")});
  assertCalls(calls, ${printValue(calls, "  ", "assertCalls(calls, );".length)});
});
`;
  };
  const tests = examples.map((example, index) => testOf(`runs example ${index + 1}`, example));
  return `import { test } from "node:test";
import { assertCalls, assertStatus, practise } from "./setup.ts";
${tests.join("") || testOf("runs on the practice workspace", {})}`;
}
