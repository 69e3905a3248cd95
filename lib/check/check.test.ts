import { readFileSync } from "node:fs";
import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { parseProject } from "../project/parse.ts";
import { jsonValue, pathsIn } from "../project/testing/arbitraries.ts";
import { valueAt, withValue } from "../project/values.ts";
import { check } from "./check.ts";
import { api, ask, branch, call, flow, http, js, object, project, text, think } from "./testing/projects.ts";

const user = { $ref: "#/schemas/User" };
const everything = project(
  [
    call("each", "inner", { name: "{{item}}" }, { forEach: ["a"], dependsOn: ["q", "q"] }),
    ask("q", { requestedSchema: object({ why: { $ref: "#/schemas/Name" } }) }),
    branch("c", "steps.t.result.name === 'x'", "q"),
    think("t", { prompt: "{{params.name}}", responseSchema: user, content: [] }),
    http("h", "{{env.URL}}", { headers: {}, body: {}, dependsOn: [] }),
  ],
  {
    params: user,
    examples: [{ args: { name: "x" }, answers: { q: { why: "x" } }, calls: ["users.delete"] }],
    others: [
      flow("inner", [api("d", "post-api-v1-users_delete", { username: "{{params.name}}" })], {
        params: object({ name: text }),
        triggers: [],
      }),
      flow("bare", [api("l", "channels.list", {})], {
        params: undefined,
        triggers: [{ type: "event", event: "IPostUserCreated", params: {} }],
      }),
    ],
    top: {
      env: [{ name: "URL" }],
      schemas: { Name: text, Unused: text, User: object({ name: { $ref: "#/schemas/Name" }, boss: user }) },
    },
  },
);

test("the plan is ordered, canonical and free of empty members", async () => {
  const members = { type: "object", properties: { name: { $ref: "#/$defs/Name" }, boss: { $ref: "#/$defs/User" } } };
  const alone = { ...members, $defs: { Name: text, User: members } };
  const common = { description: "A test.", effect: "destructive" };
  const given = structuredClone(everything);
  expect((await check(given)).plan).toStrictEqual({
    name: "test",
    version: "1.0.0",
    env: [{ name: "URL", secret: true }],
    workflows: [
      {
        ...common,
        name: "main",
        params: alone,
        triggers: [{ type: "tool" }],
        steps: [
          { id: "t", type: "sampling", prompt: "{{params.name}}", responseSchema: alone },
          { id: "c", type: "conditional", after: ["t"], condition: "steps.t.result.name === 'x'", thenStep: ["q"] },
          {
            id: "q",
            type: "elicitation",
            after: ["c"],
            message: "Go on?",
            requestedSchema: { type: "object", properties: { why: text } },
          },
          {
            id: "each",
            type: "call",
            after: ["q"],
            effect: "destructive",
            workflow: "inner",
            inputMapping: { name: "{{item}}" },
            forEach: ["a"],
          },
          { id: "h", type: "http", effect: "write", method: "POST", url: "{{env.URL}}", body: {} },
        ],
      },
      {
        ...common,
        name: "inner",
        params: { type: "object", properties: { name: text } },
        triggers: [],
        steps: [
          {
            id: "d",
            type: "api_call",
            effect: "destructive",
            operationId: "users.delete",
            inputMapping: { username: "{{params.name}}" },
          },
        ],
      },
      {
        ...common,
        name: "bare",
        effect: "read",
        params: { type: "object", properties: {} },
        triggers: [{ type: "event", event: "IPostUserCreated" }],
        steps: [{ id: "l", type: "api_call", operationId: "channels.list" }],
      },
    ],
  });
  expect(given).toStrictEqual(everything);
});

test("scopes hold types that stand alone, also beside an error", async () => {
  const steps = [
    api("l", "channels.list"),
    js("n", "{ room: item }", { forEach: "{{steps.l.result.channels}}" }),
    js("bad", 1),
    js("all", "[steps]"),
  ];
  const [{ params, results, items }] = (await check(project(steps))).scopes;
  expect(params.properties.name).toEqual(text);
  expect(items.n.properties._id).toMatchObject(text);
  expect([results.bad, results.all]).toEqual([{}, {}]);
  expect(new Validator(results.n).validate([{ room: 1 }]).valid).toBe(false);
});

test("2,000 chained steps, written last first, overflow nothing", async () => {
  const link = (i) => js(`s${i}`, `{ a: steps.s${i - 1}.result, b: steps.s${i - 1}.result }`);
  const steps = Array.from({ length: 1999 }, (_, i) => (i ? link(i) : think("s0")));
  const { problems, scopes } = await check(
    project([api("d", "users.delete", { username: "{{steps.s1998.result.b.x ?? 'x'}}" }), ...steps.reverse()]),
  );
  expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([{ code: "model-chooses-target" }]);
  expect(Object.keys(scopes[0].results)).toHaveLength(2000);
});

test("any damage to a project gives problems, never an exception, and a plan is plain JSON", async () => {
  const onboarding = parseProject(
    readFileSync(new URL("../../examples/onboarding.yaml", import.meta.url), "utf8"),
  ).value;
  const keywords = fc.constantFrom(
    "type",
    "$ref",
    "anyOf",
    "allOf",
    "enum",
    "items",
    "properties",
    "required",
    "default",
    "forEach",
  );
  const damage = fc.record({
    at: fc.nat(),
    key: fc.option(keywords),
    from: fc.option(fc.nat(), { freq: 2 }),
    value: fc.option(jsonValue, { nil: undefined }),
  });
  const holds = async (start, damages) => {
    const paths = pathsIn(start);
    const pathAt = (choice) => paths[choice % paths.length];
    const damaged = damages.reduce(
      (value, { at, key, from, value: member }) =>
        withValue(
          value,
          [...pathAt(at), ...(key && at % 2 ? [key] : [])],
          from === null ? member : valueAt(start, pathAt(from)),
        ),
      start,
    );
    const { ok, problems, plan, scopes } = await check(damaged);
    expect(ok).toBe(problems.every(({ severity }) => severity === "warning"));
    expect(scopes?.length ?? 0).toBe(scopes && Array.isArray(damaged.workflows) ? damaged.workflows.length : 0);
    if (ok) expect(JSON.parse(JSON.stringify(plan))).toEqual(plan);
  };
  const property = fc.property(
    fc.constantFrom(everything, onboarding),
    fc.array(damage, { minLength: 1, maxLength: 3 }),
    holds,
  );
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test("a check stops at 10,000 problems, and says so", async () => {
  const step = { id: "a", type: "transform", expression: "1", dependsOn: Array(50_000).fill("b") };
  const { ok, problems } = await check({
    format: 1,
    name: "a",
    workflows: [{ name: "a", description: "A.", steps: [step] }],
  });
  expect([ok, problems.length]).toEqual([false, 10_002]);
  expect(problems.slice(0, 2)).toMatchObject([
    { code: "limit", message: expect.stringContaining("10,000 problems") },
    { code: "unknown-step", path: "/workflows/0/steps/0/dependsOn/0" },
  ]);
});
