import { describe } from "vitest";
import { api, ask, branch, call, cases, flow, js, object, project, say, text, think } from "./testing/projects.ts";

const hello = [say("a", "x")];

describe("order", () => {
  cases([
    ["one id twice", [...hello, ...hello], "duplicate-id /steps/1/id `a`"],
    [
      "an unknown dependency",
      [say("first", "x"), say("b", "x", { dependsOn: ["frist"] })],
      "unknown-step /steps/1/dependsOn/0 `first`",
    ],
    ["a step that reads itself", [js("a", "steps.a.result")], "cycle /steps/0/expression itself"],
    [
      "a cycle",
      [say("a", "x", { dependsOn: ["c"] }), js("b", "steps.a.result"), say("c", "[{{steps.b.result}}]")],
      "cycle /steps/0/dependsOn/0 `a` → `c` → `b` → `a`",
    ],
    [
      "a cycle through a side",
      [js("a", "1"), branch("c", "steps.a.result", "a")],
      "cycle /steps/1/thenStep `a` → `c` → `a`",
    ],
    ["a step that nothing uses", project([js("a", "1")], { output: {} }), "?unused-step /steps/0 `a`"],
  ]);
});

describe("triggers", () => {
  const on = (event, more, steps = hello) =>
    project(steps, { triggers: [{ type: "event", event, params: { name: "x" }, ...more }] });
  const create = [api("a", "channels.create", { name: "x" })];
  cases([
    ["an unknown event", on("UserCreated"), "unknown-event /triggers/0/event `IPostUserCreated`"],
    ["no parameters", on("IPostUserCreated", { params: undefined }), "missing-field /triggers/0/params/name `name`"],
    [
      "a wrong type",
      on("IPostUserCreated", { params: { name: "{{event.user}}" } }),
      "wrong-type /triggers/0/params/name an object",
    ],
    [
      "an unknown field",
      on("IPostUserCreated", { when: "event.usr && event.time" }),
      "?unknown-field /triggers/0/when `user`",
    ],
    [
      "`params` too early",
      on("IPostUserCreated", { when: "params.name" }),
      "unknown-name /triggers/0/when Read `event`",
    ],
    ["a reply to messages", on("IPostMessageSent")],
    ["a reply to its own messages", on("IPostMessageSent", { includeOwn: true }), "fires-own-event /triggers/0 `when`"],
    ["a room for each room", on("IPostRoomCreate", {}, create), "fires-own-event /triggers/0 `channels.create`"],
    ["the same with a filter", on("IPostRoomCreate", { when: "event.slugifiedName !== 'x'" }, create)],
    [
      "the same through a call",
      {
        ...on("IPostRoomCreate"),
        workflows: [...on("IPostRoomCreate", {}, [call("a", "b", { name: "x" })]).workflows, flow("b", create)],
      },
      "fires-own-event /triggers/0 `channels.create`",
    ],
    [
      "one trigger twice",
      project(hello, { triggers: [{ type: "tool" }, { type: "tool" }] }),
      "?duplicate-trigger /triggers/1 twice",
    ],
  ]);
});

describe("schemas", () => {
  const taking = (schema, schemas) => project(hello, { params: object({ p: schema }), top: { schemas } });
  const P = "/params/properties/p";
  cases([
    ["a type", taking({ type: "strnig" }), `invalid-schema ${P}/type \`string\``],
    ["a bare type", taking("string"), `invalid-schema ${P} \`{ type: string }\``],
    ["a pattern", taking({ pattern: "(" }), `invalid-schema ${P}/pattern regular expression`],
    ["`required` on a property", taking({ required: true }), `invalid-schema ${P}/required list of names`],
    ["a mistyped keyword", taking({ minLenght: 1 }), `?unknown-keyword ${P}/minLenght \`minLength\``],
    ["a template", taking({ title: "{{params.p}}" }), `?template-in-schema ${P}/title stays text`],
    ["a default", taking({ type: "integer", default: "5" }), `wrong-type ${P}/default a number`],
    [
      "a dangling reference",
      taking({ $ref: "#/schemas/Usr" }, { User: text }),
      `invalid-schema ${P}/$ref \`#/schemas/User\``,
    ],
    ["an outside reference", taking({ $ref: "https://example.org/s.json" }), `invalid-schema ${P}/$ref outside`],
    [
      "a reference to itself",
      taking(text, { A: { anyOf: [{ $ref: "#/schemas/A" }] } }),
      "invalid-schema /schemas/A/anyOf/0/$ref back to itself",
    ],
    ["a tree", taking({ $ref: "#/schemas/A" }, { A: object({ next: { $ref: "#/schemas/A" } }) })],
    ["data that looks like a reference", taking({ default: { $ref: "x" } })],
    ["parameters that are no object", project(hello, { params: text }), "invalid-schema /params/type an object"],
    [
      "parameters without `properties`",
      project(hello, { params: { user: text } }),
      "invalid-schema /params under `properties`",
      "?unknown-keyword /params/user no effect",
    ],
    [
      "a required stranger",
      project(hello, { params: object({ name: text }, ["nmae"]) }),
      "?invalid-schema /params/required/0 `name`",
    ],
    [
      "an output against its schema",
      project(hello, {
        output: { n: "{{params.name}}" },
        outputSchema: object({ n: { type: "number" }, m: text }, ["m"]),
      }),
      "wrong-type /output/n a number",
      "missing-field /output/m `m`",
    ],
  ]);
});

describe("examples", () => {
  const steps = [think("t"), ask("q"), say("a", "{{steps.t.result}}", { dependsOn: ["q"] })];
  const given = (example) => project(steps, { examples: [{ args: { name: "{{x}}" }, ...example }] });
  cases([
    [
      "a mistyped operation is not theirs",
      project([api("a", "users.inof")], { examples: [{ args: { name: "x" }, calls: ["users.info"] }] }),
      "unknown-operation /steps/0/operationId `users.info`",
    ],
    ["one that fits", given({ answers: { t: "x", q: true }, calls: ["post-api-v1-chat.postMessage"] })],
    [
      "its arguments",
      given({ args: { n: "1" } }),
      "wrong-type /examples/0/args/n a number",
      "missing-field /examples/0/args/name `name`",
    ],
    [
      "its answers",
      given({ answers: { a: 1, t: {} } }),
      "invalid-example /examples/0/answers/a `a`",
      "wrong-type /examples/0/answers/t text",
    ],
    [
      "its calls",
      given({ calls: ["users.info", "x"] }),
      "invalid-example /examples/0/calls/0 never calls",
      "unknown-operation /examples/0/calls/1 `x`",
    ],
  ]);
});
