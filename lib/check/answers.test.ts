import { cases, project } from "./testing/projects.ts";

const params = { name: "x" };
const pre = (event) => ({ type: "event", event, onError: "allow", params });
const answering = (triggers, output) => project([], { triggers, output });
const PREVENT = pre("IPreMessageSentPrevent");
const MODIFY = pre("IPreMessageSentModify");

cases([
  ["any value as a verdict, beside other members", answering([PREVENT], { prevent: "{{params.name}}", seen: 1 })],
  ["one workflow that prevents and modifies", answering([PREVENT, MODIFY], { prevent: false, patch: { text: "x" } })],
  [
    "a patch that cannot apply",
    answering([PREVENT], { patch: { text: "x" } }),
    "needless-key /output/patch only prevent",
  ],
  ["a field of the REST API", answering([MODIFY], { patch: { msg: "x" } }), "unknown-field /output/patch/msg `text`"],
  [
    "text from an event that only adds",
    answering([pre("IPreMessageSentExtend")], { patch: { text: "x" } }),
    "unknown-field /output/patch/text IPreMessageSentExtend",
  ],
  [
    "a mistyped field",
    answering([MODIFY], { patch: { text: "{{params.names}}" } }),
    "wrong-type /output/patch/text patch.text",
  ],
  [
    "a misspelled reply",
    answering([{ type: "command", command: "poll", roles: ["any"], params }], { replay: "x" }),
    "?unknown-field /output/replay `reply`",
  ],
]);
