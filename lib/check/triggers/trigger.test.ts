import { expect, test } from "vitest";
import { check } from "../check.ts";
import { api, ask, cases, js, project, say } from "../testing/projects.ts";

const hello = [say("a", "x")];
const on = (trigger, steps = hello, more) =>
  project(steps, { triggers: [trigger].flat().map((one) => ({ params: { name: "x" }, ...one })), ...more });
const pre = { type: "event", event: "IPreMessageSentPrevent", onError: "allow" };
const verdict = { output: { prevent: "{{steps.bad.result}}" } };
const bad = (more) => js("bad", "params.name === 'x'", more);
const command = { type: "command", command: "/Poll", roles: ["admin"] };
const schedule = { type: "schedule", cron: "0 9 * * 1-5", timeZone: "Europe/Berlin" };
const T = "/triggers/0";

cases([
  ["a pre-event", on(pre, [bad()], verdict)],
  ["no `onError`", on({ ...pre, onError: undefined }, [bad()], verdict), `missing-key ${T}/onError no default`],
  ["`onError` after the fact", on({ ...pre, event: "IPostUserCreated" }), `needless-key ${T}/onError no pre-event`],
  ["a timeout past the engine's", on({ ...pre, timeout: "1m" }, [bad()], verdict), `invalid-value ${T}/timeout 25s`],
  [
    "a verdict after a wait",
    on(pre, [{ id: "w", type: "wait", duration: "1s" }, bad({ dependsOn: ["w"] })], verdict),
    "late-answer /output `w`",
  ],
  ["a wait after the verdict", on(pre, [bad(), { id: "w", type: "wait", duration: "1h" }], verdict)],
  [
    "a pre-event that feeds itself",
    on({ ...pre, event: "IPreRoomCreatePrevent" }, [bad(), api("a", "channels.create", { name: "x" })], verdict),
    `fires-own-event ${T} channels.create`,
  ],
  ["a command's event", on({ ...command, params: { name: "{{event.sender.username}}", names: "{{event.args}}" } })],
  ["no roles", on({ ...command, roles: undefined }), `missing-key ${T} \`roles\``],
  ["empty roles", on({ ...command, roles: [] }), `invalid-value ${T}/roles nobody`],
  ["`any` among roles", on({ ...command, roles: ["any", "admin"] }), `invalid-value ${T}/roles everyone`],
  ["a built-in command", on({ ...command, command: "kick" }), `?built-in-command ${T}/command /kick`],
  ["one command twice", on([command, { ...command, command: "poll" }]), "duplicate-name /triggers/1/command `/poll`"],
  ["subcommands", on(["a", "b"].map((word) => ({ ...command, when: `event.args[0] === "${word}"` })))],
  ["a path that climbs", on({ type: "webhook", path: "../mcp" }), `invalid-name ${T}/path ../mcp`],
  ["no methods", on({ type: "webhook", path: "a", methods: [] }), `invalid-value ${T}/methods nothing`],
  ["too few fields", on({ ...schedule, cron: "0 9 *" }), `invalid-cron ${T}/cron five or six`],
  ["no such minute", on({ ...schedule, cron: "61 * * * *" }), `invalid-cron ${T}/cron 61`],
  ["30 February", on({ ...schedule, cron: "0 0 30 2 *" }), `invalid-cron ${T}/cron never`],
  ["a city for a zone", on({ ...schedule, timeZone: "new york" }), `invalid-value ${T}/timeZone America/New_York`],
  ["a schedule has only `time`", on({ ...schedule, when: "event.room" }), `?unknown-field ${T}/when \`time\``],
  ["nobody to ask", on(schedule, [ask("q"), say("a", "x", { dependsOn: ["q"] })]), "?nobody-to-ask /steps/0 `ask`"],
  ["somebody to ask", on(schedule, [ask("q", { ask: "ann" }), say("a", "x", { dependsOn: ["q"] })])],
]);

test("the plan spells commands and paths one way, and says when the answer is ready", async () => {
  const triggers = [command, { type: "webhook", path: "/ci/done/" }];
  const { plan } = await check(on(triggers, [js("n", "1"), ...hello], { output: { reply: "No. {{steps.n.result}}" } }));
  expect(plan.workflows[0]).toMatchObject({
    triggers: [{ command: "poll" }, { path: "ci/done", methods: ["POST"] }],
    answerAfter: ["n"],
  });
});
