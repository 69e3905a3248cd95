import { describe, expect, test } from "vitest";
import { check } from "./check.ts";
import { api, ask, call, cases, flow, js, object, project, say, text } from "./testing/projects.ts";

const wait = (id, more) => ({ id, type: "wait", duration: "1h", ...more });
const after = (...dependsOn) => ({ dependsOn });
const hello = [say("a", "x")];

describe("waits and questions", () => {
  const until = (time) => [wait("w", { duration: undefined, until: time })];
  const asking = (more) => [ask("q", more), say("a", "x", after("q"))];
  cases([
    ["a wait", [wait("w", { duration: "{{params.n}}m" }), say("a", "x", after("w"))]],
    ["no unit", [wait("w", { duration: "10" })], "invalid-value /steps/0/duration its unit"],
    ["a bare number", [wait("w", { duration: "{{params.n}}" })], "wrong-type /steps/0/duration its unit"],
    ["no end", until(undefined), "missing-key /steps/0 `duration` or `until`"],
    ["two ends", [wait("w", { until: "2030-01-01T00:00Z" })], "exclusive-fields /steps/0/until both"],
    ["a time without a zone", until("2030-01-01T09:00"), "invalid-value /steps/0/until offset"],
    ["a loop of waits", [wait("w", { forEach: [1] })], "unknown-key /steps/0/forEach belongs to"],
    ["somebody to ask", asking({ ask: "@{{params.name}}", timeout: "2h" })],
    ["no time to answer", asking({ ask: "ann", timeout: "0s" }), "invalid-value /steps/0/timeout no time"],
    ["a timeout alone", asking({ timeout: "2h" }), "?needless-key /steps/0/timeout `ask`"],
    [
      "a form by reaction",
      asking({ ask: "ann", requestedSchema: object({ why: text }) }),
      "?needless-key /steps/0/ask yes",
    ],
  ]);
});

describe("reads before a wait", () => {
  const look = (id, more) => api(id, "rooms.info", { roomName: "{{params.name}}" }, more);
  const drop = (from, more) => api("drop", "rooms.delete", { roomId: `{{steps.${from}.result.room._id}}` }, more);
  cases([
    ["stale", [look("old"), wait("w", after("old")), drop("old", after("w"))], "?stale-read /steps/2 `old`"],
    ["read again", [wait("w"), look("now", after("w")), drop("now")]],
    [
      "a wait in a call",
      project([look("old"), call("w", "pause"), drop("old", after("w"))], {
        others: [flow("pause", [wait("w")], { params: undefined })],
      }),
      "?stale-read /steps/2 `w`",
    ],
  ]);
});

describe("state", () => {
  const state = { key: "{{params.name}}", default: 0, update: "{{steps.next.result}}" };
  const next = (more) => js("next", "state + 1", more);
  const calling = (other) =>
    project([call("c", "other", { name: "x" }), next(after("c"))], { state: { ...state, name: "n" }, others: [other] });
  cases([
    ["only the update reads a step", project([next(), ...hello], { state, output: {} })],
    ["a null default", project([next()], { state: { ...state, default: null } })],
    ["no default", project([next()], { state: { ...state, default: undefined } }), "missing-key /state `default`"],
    [
      "a key from a step",
      project([next()], { state: { ...state, key: "{{steps.next.result}}" } }),
      "unknown-name /state/key before",
    ],
    ["a bad ttl", project([next()], { state: { ...state, ttl: "soon" } }), "invalid-value /state/ttl duration"],
    ["a wait after the update", project([next(), wait("w", after("next"))], { state })],
    ["a wait before it", project([wait("w"), next(after("w"))], { state }), "update-holds-turn /state/update `w`"],
    [
      "a question in a call",
      calling(flow("other", [ask("q"), say("a", "x", after("q"))])),
      "update-holds-turn /state/update asks",
    ],
    [
      "the same state in a call",
      calling(flow("other", [next()], { state: { ...state, name: "n" } })),
      "update-holds-turn /state/update `n`",
    ],
    ["another state in a call", calling(flow("other", [next()], { state }))],
    [
      "a singleton's key",
      project(hello, { singleton: { key: "{{params.nme}}", onConflict: "skip" } }),
      "unknown-param /singleton/key `name`",
    ],
  ]);

  test("the plan names the state and the steps of its update", async () => {
    const { plan } = await check(project([next()], { state }));
    expect(plan.workflows[0].state).toEqual({ ...state, name: "main", after: ["next"] });
  });
});

describe("onFailure", () => {
  const failing = (more, steps = hello) => project(hello, { onFailure: "alarm", others: [flow("alarm", steps, more)] });
  cases([
    ["implied parameters", failing({ params: undefined }, [say("a", "{{params.runId}} {{params.errors[0].message}}")])],
    ["an unknown workflow", project(hello, { onFailure: "alarm" }), "unknown-workflow /onFailure `alarm`"],
    ["a parameter that it never gets", failing({}), "missing-field /onFailure `name`"],
    ["a wrong type", failing({ params: object({ errors: text }) }), "wrong-type /onFailure `errors`"],
    ["a circle", project(hello, { params: undefined, onFailure: "main" }), "recursion /onFailure circle"],
  ]);
});
