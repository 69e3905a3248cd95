import type { Plan, TriggerPlan } from "../../lib/engine/plan.ts";
import type { Project } from "../../lib/project/schema.ts";
import { sampleResponses } from "../../lib/rehearsal/responses.ts";
import { blankEvent, nameOfTrigger } from "../../lib/rehearsal/sample-event.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { TIME } from "../../lib/trial/sample-text.ts";
import type { Files } from "../files.ts";
import { printString, printValue } from "../print.ts";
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
      files.set(`src/tests/${tool.file}.test.ts`, await testSource(plan, tool, examples));
    }
  }
  return files;
}

function setupSource(responses: Record<string, unknown>): string {
  return `import { createEvaluator } from "../engine/expression/sandbox.ts";
import { workflowNamed } from "../engine/reach.ts";
import { fitEvent } from "../engine/trial/fit-event.ts";
import { runOnPractice, type Trial, type TrialOutcome } from "../engine/trial/trial.ts";
import { plan } from "../plan.ts";
import { routes } from "../rc-client.ts";

export { assertCalls, assertStatus } from "../engine/trial/assertions.ts";
export { isFiltered, isStarted } from "../engine/trial/event.ts";

/** Answers for the operations that the practice workspace does not model, made from their response schemas. */
const responses: Trial["responses"] = ${printValue(responses, "", Infinity)};

const evaluate = createEvaluator();

type Example = Pick<Trial, "args" | "answers">;
type Start = Example & Required<Pick<Trial, "trigger" | "event">>;

/**
 * Runs a workflow on a fresh workspace in memory, with no state and with waits that take no time. Without \`args\`, the
 * arguments come from its schema and that workspace.
 */
export function practise(workflow: string, example: Example = {}): Promise<TrialOutcome> {
  return runOnPractice({ plan, routes, responses, evaluate, workflow, ...example });
}

/** The same from a trigger. The event is first made to pass its filter, and to carry \`args\`. */
export function fire(name: string, { trigger, event: blank, args, answers }: Start): Promise<TrialOutcome> {
  const workflow = workflowNamed(plan, name);
  const source = workflow.triggers[trigger];
  if (!source || source.type === "tool") throw new Error(\`\${name} has no trigger \${trigger} that takes an event.\`);
  const event = fitEvent(workflow, source, blank, args);
  return runOnPractice({ plan, routes, responses, evaluate, workflow: name, trigger, event, answers });
}
`;
}

async function testSource(plan: Plan, { workflow }: Tool, examples: Example[]): Promise<string> {
  const name = printString(workflow.name);
  const title = (words: string): string => printString(`${workflow.name} ${words}`);

  function assertions(example: Partial<Example>): string {
    const { statuses, calls } = expectationOf(plan, workflow, example);
    return `  assertStatus(result, ${statuses.map(printString).join(", ")});
  assertCalls(calls, ${printValue(calls, "  ", "assertCalls(calls, );".length)});`;
  }

  function testOf(words: string, example: Partial<Example>): string {
    const start = `  const { result, calls } = await practise(${name}`;
    const { args, answers } = example;
    return `
test(${title(words)}, async () => {
${start}${args ? `, ${printValue({ args, answers }, "  ", start.length + 2)}` : ""});

${assertions(example)}
});
`;
  }

  /** An author who gives examples may do so because made-up data is not enough, so then only the start is tested. */
  async function triggerTestOf(trigger: TriggerPlan, index: number): Promise<string> {
    if (trigger.type === "tool") return "";
    const [example] = examples;
    const event = await blankEvent(trigger, TIME);
    const start = `  const { ${example ? "result" : "result, calls"} } = await fire(${name}`;
    const hasFilter = trigger.when !== undefined;
    return `
test(${title(`starts from ${nameOfTrigger(trigger)}`)}, async (${hasFilter ? "context" : ""}) => {
  const event = ${printValue(event, "  ", "const event = ;".length)};
${start}, ${printValue({ trigger: index, args: example?.args, answers: example?.answers }, "  ", start.length + 9).replace(/^\{(\s+)/, "{$1event,$1")});
${hasFilter ? '  if (isFiltered(result)) return context.skip("The sample event does not pass `when`.");\n' : ""}
${example ? "  assert.ok(isStarted(result), JSON.stringify(result.errors));" : assertions({})}
});
`;
  }

  const tests = [
    ...examples.map((example, index) => testOf(`runs example ${index + 1}`, example)),
    examples.length === 0 ? testOf("runs on the practice workspace", {}) : "",
    ...(await Promise.all(workflow.triggers.map(triggerTestOf))),
  ];
  const mapped = workflow.triggers.filter((trigger) => trigger.type !== "tool");
  const testsStart = mapped.length > 0 && examples.length > 0;
  const helpers = [
    "assertCalls",
    "assertStatus",
    ...(mapped.length > 0 ? ["fire"] : []),
    ...(mapped.some(({ when }) => when !== undefined) ? ["isFiltered"] : []),
    ...(testsStart ? ["isStarted"] : []),
    "practise",
  ];
  return `${testsStart ? 'import assert from "node:assert/strict";\n' : ""}import { test } from "node:test";
import { ${helpers.join(", ")} } from "./setup.ts";
${tests.join("")}`;
}
