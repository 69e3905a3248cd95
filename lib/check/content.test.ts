import { describe, expect, test } from "vitest";
import { check } from "./check.ts";
import { api, cases, js, object, project, say, text } from "./testing/projects.ts";

const reads = [js("a", "params.name")];
const resource = (more, steps = reads) => project(steps, { top: { resources: [{ name: "r", ...more }] } });
const R = "/resources/0";

describe("resources and prompts", () => {
  const byName = { uriTemplate: "a://{name}", workflow: "main" };
  const prompt = (more) =>
    project(reads, { top: { prompts: [{ name: "p", arguments: [{ name: "room" }], ...more }] } });
  cases([
    ["no workflows beside them", { format: 1, name: "x", workflows: [], prompts: [{ name: "p", text: "Hi" }] }],
    ["no address", resource({ text: "x" }), `missing-key ${R} \`uri\` or \`uriTemplate\``],
    ["two sources", resource({ uri: "a://b", text: "x", handler: "h" }), `exclusive-fields ${R}/handler \`text\``],
    ["a variable in a fixed address", resource({ uri: "a://{b}", text: "x" }), `invalid-url ${R}/uri \`uriTemplate\``],
    ["double braces", resource({ uriTemplate: "a://{{b}}", text: "x" }), `invalid-url ${R}/uriTemplate single`],
    [
      "an unknown variable",
      resource({ uriTemplate: "a://{who}", text: "{{params.woh}}" }),
      `unknown-param ${R}/text \`who\``,
    ],
    [
      "a type for no variable",
      resource({ uri: "a://b", params: object({ n: text }), text: "x" }),
      `unknown-param ${R}/params/properties/n \`n\``,
    ],
    [
      "a workflow that needs more",
      resource({ uri: "a://b", workflow: "main" }),
      `missing-field ${R}/workflow \`name\``,
    ],
    ["a read that writes", resource(byName, [say("a", "x")]), `?source-writes ${R}/workflow each time`],
    [
      "a read that destroys",
      resource(byName, [api("a", "rooms.delete", { roomId: "#x" })]),
      `invalid-source ${R}/workflow destructive`,
    ],
    ["an argument", prompt({ text: "{{params.room ?? 'all'}}" })],
    ["an unknown argument", prompt({ text: "{{params.rom}}" }), "unknown-param /prompts/0/text `room`"],
  ]);

  test("a variable takes the type of its workflow's parameter", async () => {
    const { plan } = await check(resource({ uriTemplate: "a://{name}{?n,other}", workflow: "main" }));
    expect(plan.resources[0].params).toEqual(object({ name: text, n: { type: "number" }, other: text }, ["name"]));
  });
});

describe("handlers", () => {
  const own = (id, more) => ({ id, type: "handler", name: "score", ...more });
  const inputSchema = object({ who: text }, ["who"]);
  cases([
    ["a missing input", [own("a", { inputSchema })], "missing-field /steps/0/inputMapping/who `score`"],
    [
      "its result's type",
      [own("a", { outputSchema: object({ points: text }) }), js("b", "steps.a.result.pionts")],
      "?unknown-field /steps/1/expression `points`",
    ],
    ["used twice", [own("a"), own("b")]],
    ["with two types", [own("a"), own("b", { outputSchema: text })], "handler-conflict /steps/1/name one type"],
    ["in two cases", [own("a"), own("b", { name: "Score" })], "duplicate-name /steps/1/name case"],
    ["a path for a name", [own("a", { name: "../x" })], "invalid-name /steps/0/name file"],
  ]);
});

describe("types through a script's constants", () => {
  const reading = (expression) => [js("a", expression), js("b", "steps.a.result.total")];
  cases([
    ["a constant", reading("const sum = { count: 1 }; return sum"), "?unknown-field /steps/1/expression `count`"],
    ["one that gains a member", reading("const sum = { count: 1 }; sum.total = 2; return sum")],
    ["one that is assigned again", reading("let sum = { count: 1 }; sum = { total: 1 }; return sum")],
    [
      "a spread",
      [js("a", "({ ...params, n: 'x' })"), say("b", "x", { forEach: "{{steps.a.result.name}}" })],
      "wrong-type /steps/1/forEach a list",
    ],
  ]);
});
