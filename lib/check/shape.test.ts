import { api, ask, branch, cases, flow, js, project, say } from "./testing/projects.ts";

const hello = [say("a", "x")];

cases([
  ["no object", "text", "wrong-type / must be an object"],
  ["a newer format", project(hello, { top: { format: 2, novelty: 1 } }), "newer-format /format upgrade"],
  ["no format", project(hello, { top: { format: undefined } }), "missing-key / Add `format: 1`"],
  ["no workflows", project([], { top: { workflows: [] } }), "no-workflows /workflows Add one"],
  ["no steps", [], "no-steps /steps Add a step"],
  ["too many steps", Array(2001).fill(hello[0]), "limit /steps 2,000"],
  [
    "a mistyped key",
    [...hello, say("b", "y", { dependOn: ["a"] })],
    "unknown-key /steps/1/dependOn Did you mean `dependsOn`",
  ],
  [
    "a mistyped key is not also missing",
    [{ id: "a", type: "transform", expresion: "1" }],
    "unknown-key /steps/0/expresion `expression`",
  ],
  [
    "a shortened key",
    [api("a", "users.info", undefined, { input: { username: "ann" } })],
    "unknown-key /steps/0/input `inputMapping`",
  ],
  [
    "a key of another type",
    [{ ...branch("a", "true", "b"), forEach: [] }, say("b", "x")],
    "unknown-key /steps/0/forEach belongs to `api_call`",
  ],
  ["a key of every object", [say("a", "x", { constructor: 1 })], "unknown-key /steps/0/constructor `constructor`"],
  ["a mistyped type", [{ ...hello[0], type: "apiCall" }], "unknown-type /steps/0/type Did you mean `api_call`"],
  ["no type", [{ id: "a", expression: "1" }], "missing-key /steps/0 has no `type`"],
  ["a missing key", [{ id: "a", type: "transform" }], "missing-key /steps/0 The step `a` has no `expression`"],
  ["an id that is no list", [...hello, say("b", "y", { dependsOn: "a" })], "wrong-type /steps/1/dependsOn Write `[a]`"],
  ["a number for text", [js("a", 7)], "wrong-type /steps/0/expression quotes"],
  ["a bad count", [say("a", "x", { forEach: ["x"], concurrency: 0 })], "wrong-type /steps/0/concurrency above 0"],
  [
    "a bad choice",
    [ask("q", { onDecline: "skip" }), say("a", "x", { dependsOn: ["q"] })],
    "invalid-value /steps/0/onDecline `skip_remaining`?",
  ],
  ["a step that is none", [null, ...hello], "wrong-type /steps/0 must be an object"],
  [
    "a fault of shape hides no other",
    project([js("a", 1), say("b", "{{params.nmae}}{{steps.a.result}}", { lable: "x" }), api("c", "chat.nothing")], {
      description: undefined,
    }),
    "missing-key /workflows/0 `description`",
    "wrong-type /steps/0/expression text",
    "unknown-param /steps/1/inputMapping/text `name`",
    "unknown-key /steps/1/lable `label`",
    "unknown-operation /steps/2/operationId chat.nothing",
  ],
  ["a long tool name", project(hello, { name: "x".repeat(65) }), "invalid-name /name 64"],
  ["a tool name with a space", project(hello, { name: "my tool" }), "invalid-name /name `my tool`"],
  ["the server's own tool", project(hello, { name: "resume_run" }), "reserved-name /name resume_run"],
  [
    "one name twice",
    project(hello, { others: [flow("main", hello)] }),
    "duplicate-name /workflows/1/name Two workflows",
  ],
  [
    "names that differ in case",
    project(hello, { others: [flow("Main", hello)] }),
    "duplicate-name /workflows/1/name case",
  ],
  ["a name that is a path", project(hello, { top: { name: "../up" } }), "invalid-name /name `../up`"],
  ["a version that is a number", project(hello, { top: { version: 1.1 } }), "wrong-type /version quotes"],
  ["an App's id", project(hello, { top: { appId: "my-app" } }), "invalid-name /appId UUID"],
  ["an id with a dot", [say("a.b", "x")], "invalid-name /steps/0/id `a.b`"],
  ["the id `__proto__`", [say("__proto__", "x")], "invalid-name /steps/0/id `__proto__`"],
  [
    "ids of any script, and of every object",
    [js("шаг", "1"), js("constructor", "steps.шаг.result"), js("c", "steps.constructor.result")],
  ],
  [
    "variables",
    project(hello, {
      top: { env: [{ name: "ROCKETCHAT_AUTH_TOKEN" }, { name: "A" }, { name: "A" }, { name: "a-b" }] },
    }),
    "reserved-name /env/0/name own credentials",
    "duplicate-name /env/2/name Two variables",
    "invalid-name /env/3/name `a-b`",
  ],
  [
    "a stale layout",
    project(hello, { top: { layout: { main: { a: { x: 0, y: 0 }, b: { x: 0, y: 0 } }, old: {} } } }),
    "?stale-layout /layout/main/b `b`",
    "?stale-layout /layout/old `old`",
  ],
]);
