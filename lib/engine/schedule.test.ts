import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { api, ask, finish, flow, js, range, say, start } from "./testing/harness.ts";

const drafts = fc.array(
  fc.record({
    kind: fc.constantFrom("ok", "ok", "ok", "ok", "ok", "if", "if", "if", "tolerated", "withdrawn", "fails"),
    needs: fc.array(fc.nat(), { maxLength: 3 }),
    namedBy: fc.array(fc.tuple(fc.nat(), fc.constantFrom("thenStep", "elseStep")), { maxLength: 2 }),
    afterSkipped: fc.nat(6).map((n) => n === 0),
    truth: fc.boolean(),
    ticks: fc.nat(4),
  }),
  { minLength: 1, maxLength: 14, size: "max" },
);

function stepsFrom(given) {
  const steps = [];
  for (const [index, { kind, needs, namedBy, afterSkipped, truth, ticks }] of given.entries()) {
    const id = `s${index}`;
    const after = new Set(index ? needs.map((n) => `s${n % index}`) : []);
    const conditionals = steps.filter((step) => step.kind === "if");
    for (const [n, side] of conditionals.length ? namedBy : []) {
      const conditional = conditionals[n % conditionals.length];
      conditional[side].push(id);
      after.add(conditional.id);
    }
    const more = { kind, truth, after: [...after], afterSkipped };
    if (kind === "if")
      steps.push({ id, type: "conditional", condition: String(truth), thenStep: [], elseStep: [], ...more });
    else if (kind === "withdrawn") steps.push(ask(id, { onDecline: "skip_remaining", ...more }));
    else
      steps.push(
        api(
          id,
          "work",
          { id, ticks, text: kind === "ok" ? "" : "bad" },
          { effect: "write", continueOnError: kind === "tolerated", ...more },
        ),
      );
  }
  return steps;
}

/** The rules of the format, one step at a time. It goes on past a failure, with the steps that do not depend on it. */
function model(steps) {
  const byId = Object.fromEntries(steps.map((step) => [step.id, step]));
  const descends = (id, from) => from.includes(id) || byId[id].after.some((before) => descends(before, from));
  const sides = (id, conditional) =>
    [conditional.thenStep, conditional.elseStep].filter((side) => descends(id, side)).length;
  const conditionals = steps.filter((step) => step.kind === "if");
  const status = {};
  const causes = {};
  for (const { id, kind, after, afterSkipped } of steps) {
    causes[id] = [];
    if (
      after.some(
        (before) => status[before] === undefined || (status[before] === "error" && byId[before].kind === "fails"),
      )
    )
      continue;
    const joins = conditionals.filter((conditional) => sides(id, conditional) === 2);
    const disregards = (cause) =>
      cause !== "declined" && (afterSkipped || joins.some((join) => join.id === cause || sides(cause, join) === 1));
    causes[id] = after.flatMap((before) => causes[before]).filter((cause) => !disregards(cause));
    for (const { id: guard, truth, thenStep, elseStep } of conditionals) {
      const [taken, other] = truth ? [thenStep, elseStep] : [elseStep, thenStep];
      if (status[guard] === "ok" && other.includes(id) && !taken.includes(id)) causes[id].push(guard);
    }
    if (causes[id].length === 0 && kind === "withdrawn") causes[id].push("declined");
    status[id] = causes[id].length ? "skipped" : ["ok", "if"].includes(kind) ? "ok" : "error";
  }
  return status;
}

test("the scheduler agrees with a one-step-at-a-time model on random graphs", async () => {
  const property = fc.property(drafts.map(stepsFrom), async (steps) => {
    const byId = Object.fromEntries(steps.map((step) => [step.id, step]));
    const seen = {};
    const early = [];
    const result = await finish([flow("random", steps)], {
      person: async () => null,
      onStep: ({ step, status }) => {
        if (seen[step]) early.push(`${step} twice`);
        seen[step] = status;
      },
      async onCall({ id, ticks }) {
        if (byId[id].after.some((before) => !seen[before])) early.push(`${id} before its dependencies`);
        if (steps.some((step) => step.kind === "fails" && seen[step.id] === "error"))
          early.push(`${id} after a failure`);
        for (const _ of range(ticks)) await tick();
      },
    });
    const want = model(steps);
    const errors = steps.filter(({ id }) => want[id] === "error");
    const fails = errors.some(({ kind }) => kind === "fails");
    expect(early).toEqual([]);
    expect(result.status).toBe(fails ? "failed" : errors.length ? "partial" : "ok");
    // How far the other steps get before a failure depends on timing; what they then do does not.
    if (fails) expect(want).toMatchObject(seen);
    else expect(seen).toEqual(want);
    if (fails) expect((result.done ?? []).map(({ step }) => step)).toEqual(result.sent.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 2027, numRuns: 1500 });
});

test("a step starts when its own dependencies end, whatever else is running", async () => {
  let release;
  const slow = new Promise((resolve) => {
    release = resolve;
  });
  const steps = [say("slow", "slow"), say("a", "a"), say("b", "b", { after: ["a"] })];
  const onCall = ({ text }) => (text === "slow" ? slow : text === "b" && setImmediate(release));
  expect((await finish([flow("uneven", steps)], { onCall })).texts).toEqual(["a", "b", "slow"]);
});

test("a conditional after a join guards its steps as usual", async () => {
  const pick = (id, condition, thenStep, elseStep, after) => ({
    id,
    type: "conditional",
    condition,
    thenStep,
    elseStep,
    after,
  });
  const { texts } = await finish([
    flow("joins", [
      pick("first", "true", ["yes"], ["no"]),
      say("yes", "yes", { after: ["first"] }),
      say("no", "no", { after: ["first"] }),
      pick("second", "false", ["guarded"], [], ["yes", "no"]),
      say("guarded", "guarded", { after: ["second"] }),
      say("beyond", "beyond", { after: ["guarded"] }),
    ]),
  ]);
  expect(texts).toEqual(["yes"]);
});

test("a condition that gives undefined picks no side", async () => {
  const steps = [
    { id: "pick", type: "conditional", condition: "params.on", elseStep: ["no"] },
    say("no", "no", { after: ["pick"] }),
  ];
  expect(await finish([flow("absent", steps)])).toMatchObject({
    status: "failed",
    errors: [{ step: "pick" }],
    texts: [],
  });
});

test("a cancel lets the write under way end, and starts no other", async () => {
  const { run } = start([flow("cancels", [say("a", "a"), say("b", "b", { after: ["a"] })])], {
    onCall: () => run.cancel(),
  });
  expect(await run.next()).toEqual({
    status: "failed",
    errors: [{ message: "The call was cancelled." }],
    done: [{ step: "a" }],
  });
});

test("2,000 chained steps run, or are skipped, without overflowing the stack", async () => {
  const chain = range(2000).map((n) =>
    js(`s${n}`, n ? `steps.s${n - 1}.result` : "1", { after: [n ? `s${n - 1}` : "pick"] }),
  );
  const steps = [{ id: "pick", type: "conditional", condition: "params.on", thenStep: ["s0"] }, ...chain];
  expect((await finish([flow("long", steps)], { args: { on: true } })).output).toEqual({ s1999: 1 });
  expect((await finish([flow("long", steps)], { args: { on: false } })).output).toEqual({ s1999: null });
});
