import { api, ask, branch, call, cases, flow, js, object, project, say, text, think } from "./testing/projects.ts";

const REPLY = "{{steps.t.result}}";
const model = think("t");
const json = (properties) => think("t", { responseSchema: object(properties) });
const remove = (username, more) => api("d", "users.delete", { username }, more);
const refused = (index, field = "username", workflow = "") =>
  `model-chooses-target ${workflow}/steps/${index}/inputMapping/${field} destructive step \`d\``;
const judged = (expression) => [
  { ...json({ spam: { type: "boolean" }, why: text }), forEach: "{{params.names}}" },
  js("j", expression.replace("VERDICTS", "steps.t.result")),
  remove("{{item}}", { forEach: "{{steps.j.result}}" }),
];
const remover = flow("remover", [remove("{{params.name}}")]);
const picker = flow("picker", [model], { output: { pick: REPLY, given: "{{params.name}}" } });

cases([
  ["directly", [model, remove(REPLY)], refused(1)],
  ["through a transform", [model, js("j", "steps.t.result.trim()"), remove("{{steps.j.result}}")], refused(2)],
  [
    "through a read",
    [model, api("r", "users.info", { username: REPLY }), remove("{{steps.r.result.user.username}}")],
    refused(2),
  ],
  [
    "through a loop",
    [json({ who: { type: "array", items: text } }), remove("{{item}}", { forEach: "{{steps.t.result.who}}" })],
    refused(1),
  ],
  ["into a call", project([model, call("c", "remover", { name: REPLY })], { others: [remover] }), refused(1, "name")],
  [
    "out of a call",
    project([call("c", "picker", { name: "x" }), remove("{{steps.c.result.pick}}")], { others: [picker] }),
    refused(1),
  ],
  [
    "in and out of a call",
    project([model, call("c", "picker", { name: REPLY }), remove("{{steps.c.result.given}}")], { others: [picker] }),
    refused(2),
  ],
  [
    "into a call that declares nothing",
    project([model, call("c", "remover", { name: REPLY })], { others: [{ ...remover, params: { type: "object" } }] }),
    refused(1, "name"),
  ],
  ["a question before the model", [ask("q"), think("t", { dependsOn: ["q"] }), remove(REPLY)], refused(2)],
  ["a question beside the model", [ask("q"), model, remove(REPLY, { dependsOn: ["q"] })], refused(2)],
  ["a question between", [model, ask("q", { message: `Delete ${REPLY}?` }), remove(REPLY, { dependsOn: ["q"] })]],
  [
    "a question in the called workflow",
    project([model, call("c", "remover", { name: REPLY })], {
      others: [flow("remover", [ask("q"), remove("{{params.name}}", { dependsOn: ["q"] })])],
    }),
  ],
  [
    "another parameter of the call",
    project([model, call("c", "remover", { name: "x", note: REPLY })], { others: [remover] }),
  ],
  [
    "another member of the output",
    project([call("c", "picker", { name: "x" }), remove("{{steps.c.result.given}}")], { others: [picker] }),
  ],
  [
    "another member of an object",
    [model, js("j", "{ why: steps.t.result, who: params.name }"), remove("{{steps.j.result.who}}")],
  ],
  [
    "a choice from a list",
    [json({ who: { enum: ["ann", "bob"] }, why: text }), remove("{{steps.t.result.who.trim()}}")],
  ],
  [
    "the text beside the choice",
    [json({ who: { enum: ["ann"] }, why: text }), remove("{{steps.t.result.why}}")],
    refused(1),
  ],
  [
    "a verdict",
    [json({ spam: { type: "boolean" } }), branch("c", "steps.t.result.spam", "d"), remove("{{params.name}}")],
  ],
  [
    "verdicts that filter a list",
    [
      { ...json({ spam: { type: "boolean" }, why: text }), forEach: "{{params.names}}" },
      remove("{{item}}", { forEach: "{{params.names.filter((_, i) => steps.t.result[i].spam)}}" }),
    ],
  ],
  ...[
    "VERDICTS.map((v, i) => (v.spam ? params.names[i] : null)).filter(Boolean)",
    "VERDICTS.flatMap(({ spam }, i) => (spam ? [params.names[i]] : []))",
    "VERDICTS.reduce((all, v, i) => (v && v.spam ? [...all, params.names[i]] : all), [])",
    "const all = VERDICTS ?? []; const out = []; for (const [i, v] of all.entries()) if (v?.spam) out.push(params.names[i]); return out",
  ].map((expression) => [expression, judged(expression)]),
  ...[
    "VERDICTS.filter((v) => v.spam).map((v) => v.why)",
    "VERDICTS.map(({ spam, ...rest }) => rest.why)",
    "VERDICTS.map((v) => Object.values(v)[1])",
    "VERDICTS.map((v, i, all) => all[i].why)",
    "const why = (v) => v.why; return VERDICTS.map(why)",
    "let one; for (const v of VERDICTS) one = v; return [one.why]",
    "var v = VERDICTS; var v = v[0]; return [v.why]",
  ].map((expression) => [expression, judged(expression), refused(2)]),
  [
    "through the room of a write",
    [
      model,
      api("s", "chat.postMessage", { channel: REPLY }),
      api("d", "rooms.delete", { roomId: "{{steps.s.result.message.rid}}" }),
    ],
    refused(2, "roomId"),
  ],
  [
    "prose in a destructive step",
    [model, api("d", "livechat/room.closeByUser", { rid: "{{params.name}}", comment: REPLY })],
  ],
  [
    "its own message",
    [model, say("s", REPLY), api("d", "chat.delete", { roomId: "#general", msgId: "{{steps.s.result.message._id}}" })],
  ],
]);
