import { expect, test } from "vitest";
import { ask, flow, planOf, say, think } from "../testing/plans.ts";
import { faultsOf } from "../testing/schemas.ts";
import { createToolbox, NO_ABILITIES } from "./toolbox.ts";

const list = (workflows, { model, ...client } = {}) =>
  createToolbox(planOf(...workflows), async () => model).list({ ...NO_ABILITIES, ...client });
const thinks = flow("thinks", [think("a")]);
const relays = flow("relays", [ask("a", { relay: true })]);
const unlisted = { ...thinks, triggers: [{ type: "event", event: "IPostUserCreated" }] };

test.each([
  { name: "no question", given: [flow("posts", [say("a", "a")])], want: false },
  { name: "sampling", given: [thinks], want: true },
  { name: "sampling and a model", given: [thinks], client: { model: () => "" }, want: false },
  { name: "sampling by the client", given: [thinks], client: { sampling: true }, want: false },
  { name: "sampling in no tool", given: [unlisted], want: false },
  {
    name: "sampling through a call",
    given: [unlisted, flow("calls", [{ id: "a", type: "call", workflow: "thinks" }])],
    want: true,
  },
  { name: "a question that is not relayed", given: [flow("asks", [ask("a")])], want: false },
  { name: "a relayed question", given: [relays], client: { sampling: true }, want: true },
  { name: "a relayed question and forms", given: [relays], client: { elicitation: true }, want: false },
])("with $name, resume_run is listed: $want", async ({ given, client, want }) => {
  expect((await list(given, client)).some(({ name }) => name === "resume_run")).toBe(want);
});

test.each([
  { given: "read", want: { readOnlyHint: true } },
  { given: "write", want: { destructiveHint: false } },
  { given: "destructive", want: { destructiveHint: true } },
])("the effect $given marks its tool, and resume_run too", async ({ given, want }) => {
  const tools = await list([{ ...thinks, effect: given }]);
  expect(tools.map(({ annotations }) => annotations)).toEqual([want, want]);
});

test("resume_run is short, and no client refuses its schema", async () => {
  const [, resumeRun] = await list([thinks]);
  expect(faultsOf(resumeRun.inputSchema)).toEqual([]);
  expect(JSON.stringify(resumeRun).length).toBeLessThan(350);
});
