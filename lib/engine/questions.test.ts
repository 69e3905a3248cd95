import { describe, expect, test } from "vitest";
import { ask, finish, flow, range, say, start } from "./testing/harness.ts";

const think = (more?) => ({ id: "think", type: "sampling", prompt: "Is it spam?", ...more });
const guarded = (more?) => [
  say("before", "before"),
  ask("sure", { after: ["before"], ...more }),
  say("after", "after", { after: ["sure"], afterSkipped: true }),
];
const agent = { rounds: { form: false } };

describe("a model", () => {
  const responseSchema = { type: "object", required: ["spam"], properties: { spam: { type: "boolean" } } };
  test.each([
    { given: ['~~~js\r\n{"spam": true}\r\n~~~\n'], want: { status: "ok", output: { think: { spam: true } } } },
    { given: ['```json\n{"spam": true}\n```'], want: { status: "ok", output: { think: { spam: true } } } },
    { given: ['{"spam": "yes"}', '{"spam": false}'], want: { status: "ok", output: { think: { spam: false } } } },
    {
      given: ["Sorry.", "Sorry."],
      want: { status: "failed", errors: [{ message: expect.stringMatching(/twice.*Sorry/) }] },
    },
  ])("that replies $given", async ({ given, want }) => {
    const prompts = [];
    const model = async ({ prompt }) => given[prompts.push(prompt) - 1];
    expect(await finish([flow("judge", [think({ responseSchema })])], { model })).toMatchObject(want);
    expect(prompts).toHaveLength(given.length);
  });

  test("is given up when another step fails", async () => {
    const model = (_, signal) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("closed"))));
    const { errors } = await finish([flow("two", [think(), say("a", "x"), say("b", "bad", { after: ["a"] })])], {
      model,
    });
    expect(errors).toEqual([{ step: "b", message: "refused" }]);
  });
});

describe("a person", () => {
  test.each([
    { given: [{}, {}], want: { status: "ok", texts: ["before", "after"] } },
    { given: [null, {}], want: { status: "declined", done: [{ step: "before" }], texts: ["before"] } },
    { given: [null, { onDecline: "skip_remaining" }], want: { status: "ok", texts: ["before"] } },
  ])("who answers $given", async ({ given: [answer, more], want }) => {
    expect(await finish([flow("asks", guarded(more))], { person: async () => answer })).toMatchObject(want);
  });

  test("who declines ends the run, even beneath continueOnError", async () => {
    const outer = flow("outer", [
      { id: "call", type: "call", workflow: "inner", continueOnError: true },
      say("later", "later", { after: ["call"] }),
    ]);
    expect(await finish([outer, flow("inner", guarded())], { person: async () => null })).toMatchObject({
      status: "declined",
      texts: ["before"],
    });
  });
});

test.each([
  { given: [guarded(), agent], want: /elicitation.*relay/ },
  { given: [guarded({ relay: true }), {}], want: /No person/ },
  { given: [[say("before", "before"), think({ after: ["before"] })], {}], want: /LLM_PROVIDER/ },
])(
  "a question that nobody can answer fails the run before any write: $want",
  async ({ given: [steps, ports], want }) => {
    const outer = flow("outer", [{ id: "call", type: "call", workflow: "inner" }]);
    expect(await finish([outer, flow("inner", steps)], ports)).toMatchObject({
      errors: [{ message: expect.stringMatching(want) }],
      sent: [],
    });
  },
);

describe("rounds", () => {
  test("a loop wider than its pool asks everything at once", async () => {
    const { run } = start([flow("many", [think({ forEach: range(40) })])], agent);
    const { requests } = await run.next();
    expect(requests.map(({ id }) => id)).toEqual(range(40).map((n) => `think[${n}]`));
    run.answer(Object.fromEntries(requests.slice(1).map(({ id }) => [id, id])));
    expect((await run.next()).requests).toEqual([requests[0]]);
    run.answer({ "think[0]": "think[0]" });
    expect((await run.next()).output).toEqual({ think: requests.map(({ id }) => id) });
  });

  test("an agent's unclear answer is no yes, and leaves the question open", async () => {
    const { run, texts } = start([flow("asks", guarded({ relay: true }))], agent);
    await run.next();
    for (const answer of ["no", { approved: false }])
      expect(() => run.answer({ sure: answer })).toThrow(/true for yes/);
    expect(() => run.answer({ other: true })).toThrow(/open ones: sure/);
    run.answer({ sure: true });
    expect([(await run.next()).status, texts()]).toEqual(["ok", ["before", "after"]]);
  });

  test("a cancel ends a run that waits", async () => {
    const { run } = start([flow("many", [think({ forEach: range(40) })])], agent);
    await run.next();
    run.cancel("Too late.");
    expect(await run.next()).toEqual({ status: "failed", errors: [{ message: "Too late." }] });
  });
});
