import { describe } from "vitest";
import {
  api,
  ask,
  branch,
  call,
  cases,
  flow,
  http,
  js,
  object,
  project,
  say,
  text,
  think,
} from "../testing/projects.ts";

const INPUT = "/steps/0/inputMapping";
const post = (fields) => [api("a", "chat.postMessage", fields)];

describe("api_call", () => {
  cases([
    [
      "a mistyped operation",
      [api("a", "chat.postMesage")],
      "unknown-operation /steps/0/operationId `chat.postMessage`",
    ],
    [
      "a mistyped field is not also missing",
      post({ chanel: "#a", text: "x" }),
      `unknown-field ${INPUT}/chanel Did you mean \`channel\``,
    ],
    ["a missing field", [api("a", "groups.create")], `missing-field ${INPUT}/name \`name\``],
    ["one of several", post({ text: "x" }), `missing-field ${INPUT} \`roomId\` or \`channel\``],
    [
      "exclusive fields",
      post({ channel: "#a", roomId: "#b" }),
      `exclusive-fields ${INPUT}/channel together with \`roomId\``,
    ],
    [
      "a field of the other form",
      post({ channel: "#a", tmid: "m" }),
      `exclusive-fields ${INPUT}/tmid together with \`channel\``,
    ],
    ["exclusive fields that may be absent", post({ channel: "{{params.note}}", roomId: "{{params.room}}" })],
    [
      "a nested field",
      [api("a", "chat.sendMessage", { message: { rid: "#a", mgs: "x" } })],
      `unknown-field ${INPUT}/message/mgs \`msg\``,
    ],
    [
      "a nested missing field",
      [api("a", "chat.sendMessage", { message: {} })],
      `missing-field ${INPUT}/message/rid \`message.rid\``,
    ],
    ["a number for text", post({ channel: "#a", text: 1.1 }), `wrong-type ${INPUT}/text quotes`],
    ["an empty field", post({ channel: null }), `wrong-type ${INPUT}/channel \`channel\``],
    [
      "an item",
      [api("a", "groups.create", { name: "x", members: ["a", 1] })],
      `wrong-type ${INPUT}/members/1 \`members.1\``,
    ],
    [
      "a choice",
      [api("a", "users.setStatus", { status: "awya" })],
      `invalid-value ${INPUT}/status Did you mean \`away\``,
    ],
    ["a bound", [api("a", "channels.list", { offset: -1 })], `invalid-value ${INPUT}/offset less than 0`],
    ["a count", [api("a", "channels.list", { count: "ten" })], `invalid-value ${INPUT}/count a number or \`all\``],
    [
      "numbers and booleans as text in a query",
      [api("a", "channels.history", { roomName: "7", count: "10", inclusive: "true" })],
    ],
    [
      "another ignored field",
      [api("a", "channels.addAll", { roomId: "#a", activeUsersOnly: true })],
      `ignored-field ${INPUT}/activeUsersOnly Remove it.`,
    ],
    ["a number for text", [api("a", "chat.search", { roomId: "#general", searchText: "{{params.n}}" })]],
    [
      "an id for a channel",
      [api("a", "chat.postMessage", { channel: "ByehQjC44FwMeiLbX" })],
      "?hard-coded-id /steps/0/inputMapping/channel room id",
    ],
    ["a bare name for a channel", [api("a", "chat.postMessage", { channel: "announcementsroom" })]],
    ["a multipart body", [api("a", "rooms.media/{rid}")], "not-supported /steps/0/operationId rooms.uploadFile"],
    [
      "two fields with choices",
      [api("a", "channels.invite")],
      `missing-field ${INPUT} \`roomId\` or \`roomName\``,
      `missing-field ${INPUT} \`userId\`, \`username\``,
    ],
    ["all of a list", [api("a", "channels.list", { count: "all" })]],
    ["an ignored filter", [api("a", "channels.list", { query: "{}" })], `ignored-field ${INPUT}/query unfiltered`],
    [
      "credentials",
      post({ channel: "#a", "X-Auth-Token": "t" }),
      `unknown-field ${INPUT}/X-Auth-Token own credentials`,
    ],
    [
      "a template of the wrong type",
      [api("a", "users.info", { username: "{{params.n}}" })],
      `wrong-type ${INPUT}/username \`String(…)\``,
    ],
    ["a computed type", [say("a", "{{params.names.map((n) => n.trim())}}")], `wrong-type ${INPUT}/text \`.join`],
    [
      "text for a list",
      [api("a", "groups.create", { name: "x", members: " {{params.names}}" })],
      `wrong-type ${INPUT}/members no text around`,
    ],
    [
      "a list of the wrong items",
      [api("all", "users.list"), api("a", "groups.create", { name: "x", members: "{{steps.all.result.users}}" })],
      "wrong-type /steps/1/inputMapping/members `.map(…)`",
    ],
    [
      "a type through a transform",
      [js("t", "{ n: params.n + 1 }"), api("a", "users.info", { username: "{{steps.t.result.n}}" })],
      "wrong-type /steps/1/inputMapping/username gives a number",
    ],
    [
      "a type that may fit",
      [
        say("a", "{{params.n ?? 'none'}}"),
        say("b", "{{JSON.parse(params.name)}}"),
        say("c", "{{params.n + params.name}}"),
      ],
    ],
    ["a script's own methods", [say("a", "{{ const o = { some: () => 'x' }; return o.some(); }}")]],
    [
      "an unknown `outputPath`",
      [api("a", "users.info", { username: "a" }, { outputPath: "usr" })],
      "?unknown-field /steps/0/outputPath `user`",
    ],
    ["an `outputPath` with an index", [api("a", "channels.list", {}, { outputPath: "channels[0].name" })]],
    [
      "an `outputPath` that is none",
      [api("a", "channels.list", {}, { outputPath: "channels[*]" })],
      "invalid-value /steps/0/outputPath plain path",
    ],
    [
      "nothing to reuse",
      [say("a", "x", { reuseExisting: true })],
      "needless-key /steps/0/reuseExisting `channels.create`",
    ],
    [
      "nothing to mention",
      [api("a", "groups.create", { name: "x" }, { allowMentionAll: true })],
      "?needless-key /steps/0/allowMentionAll no message",
    ],
    ["something to mention", [say("a", "{{params.name}}", { allowMentionAll: true })]],
    ["a hard-coded id", post({ roomId: "GENERAL" }), `?hard-coded-id ${INPUT}/roomId \`GENERAL\``],
    [
      "a name with its sign",
      [api("a", "users.info", { username: "@ann" })],
      `?needless-sigil ${INPUT}/username bare name`,
    ],
  ]);
});

describe("sampling", () => {
  const verdict = { responseSchema: object({ spam: { type: "boolean" } }) };
  cases([
    ["no data", [think("a", { prompt: "A joke" })], "?prompt-without-data /steps/0/prompt `a`"],
    ["data in its content", [think("a", { prompt: "Sum up", content: [{ type: "text", text: "{{params.name}}" }] })]],
    [
      "text with a schema",
      [think("a", { ...verdict, responseFormat: "text" })],
      "invalid-value /steps/0/responseFormat json",
    ],
    [
      "its reply's type",
      [think("a", verdict), js("b", "steps.a.result.spamm")],
      "?unknown-field /steps/1/expression `spam`",
    ],
  ]);
});

describe("elicitation", () => {
  const form = (properties, top) =>
    project([ask("q", { requestedSchema: object(properties) }), js("a", "steps.q.result")], { top });
  const FIELD = "/steps/0/requestedSchema/properties";
  const approval = ask("q", { requestedSchema: object({ approved: { type: "boolean" }, why: text }) });
  cases([
    [
      "flat fields",
      form({
        a: text,
        b: { type: "integer" },
        c: { enum: ["x"] },
        d: { type: "array", items: { enum: ["x"] } },
        tokenName: text,
      }),
    ],
    ["a shared field", form({ a: { $ref: "#/schemas/Name" } }, { schemas: { Name: text } })],
    ["a nested field", form({ a: object({}) }), `invalid-form ${FIELD}/a flat`],
    ["a free list", form({ a: { type: "array", items: text } }), `invalid-form ${FIELD}/a flat`],
    ["a secret", form({ apiKey: text }), `secret-in-form ${FIELD}/apiKey secret`],
    ["guarding nothing", [ask("q"), say("a", "x")], "unguarded-question /steps/0 `dependsOn: [q]`"],
    [
      "read only by the output",
      project([approval], { output: { answer: "{{steps.q.result}}" } }),
      "unguarded-question /steps/0 `q`",
      `?unread-answer ${FIELD}/approved Only the output`,
    ],
    ...[
      "steps.q.result",
      "steps.q.result !== null",
      "!!steps.q.result",
      "const { why } = steps.q.result; return !why",
    ].map((condition) => [
      `a boolean that \`${condition}\` passes over`,
      [approval, branch("c", condition, "a"), say("a", "x")],
      `unread-answer ${FIELD}/approved a no would count`,
    ]),
    [
      "a boolean that only the output reads",
      project([approval, say("a", "x", { dependsOn: ["q"] })], { output: { said: "{{steps.q.result.approved}}" } }),
      `?unread-answer ${FIELD}/approved Only the output`,
    ],
    [
      "a destructured boolean",
      [approval, branch("c", "const { approved } = steps.q.result; return approved", "a"), say("a", "x")],
    ],
    [
      "an unread boolean",
      [approval, say("a", "{{steps.q.result.why}}")],
      `unread-answer ${FIELD}/approved \`steps.q.result.approved\``,
    ],
    ["a read boolean", [approval, branch("c", "steps.q.result.approved", "a"), say("a", "x")]],
    [
      "going on after an error",
      [ask("q", { continueOnError: true }), say("a", "x", { dependsOn: ["q"] })],
      "continue-on-error /steps/0/continueOnError `q`",
    ],
  ]);
});

describe("conditional", () => {
  cases([
    ["no side", [branch("c", "true", [])], "missing-key /steps/0 neither"],
    ["an unknown step", [branch("c", "true", ["a", "bb"]), say("a", "x")], "unknown-step /steps/0/thenStep/1 `bb`"],
    [
      "`=` for `===`",
      [branch("c", "params.name = 'x'", "a"), say("a", "x")],
      "invalid-expression /steps/0/condition `===`",
    ],
    ["both sides", [branch("c", "true", "a", "a"), say("a", "x")], "?both-sides /steps/0/elseStep `a`"],
  ]);
});

describe("call", () => {
  const others = [flow("inner", [js("n", "params.name.length")])];
  cases([
    ["an unknown workflow", project([call("a", "iner")], { others }), "unknown-workflow /steps/0/workflow `inner`"],
    [
      "its parameters",
      project([call("a", "inner", { extra: 1, n: "x" })], { others }),
      `unknown-field ${INPUT}/extra \`extra\``,
      `wrong-type ${INPUT}/n a number`,
      `missing-field ${INPUT}/name \`name\``,
    ],
    [
      "its output's type",
      project([call("a", "inner", { name: "x" }), api("b", "users.info", { username: "{{steps.a.result.n}}" })], {
        others,
      }),
      "wrong-type /steps/1/inputMapping/username a number",
    ],
    [
      "recursion",
      project([call("a", "b", { name: "x" })], { others: [flow("b", [call("a", "main", { name: "x" })])] }),
      "recursion /steps/0/workflow `main` → `b` → `main`",
    ],
  ]);
});

describe("http", () => {
  const to = (url, more) => project([http("a", url, more)], { top: { env: [{ name: "A" }] } });
  const good = [
    "https://example.org/{{params.name}}",
    "{{env.A}}",
    "{{env.A}}/{{params.name}}",
    "http://{{env.A}}:80?q={{params.name}}",
  ];
  const open = [
    "{{params.name}}",
    "https://{{params.name}}/x",
    "https://example.org{{params.name}}",
    "{{env.A}}{{params.name}}",
    "{{env.A}}://{{params.name}}/",
    "{{env.A ?? params.name}}/x",
  ];
  cases([
    ...good.map((url) => [url, to(url)]),
    ...open.map((url) => [url, to(url), "invalid-url /steps/0/url must be literal or come from `env`"]),
    ...["example.org/x", "file:///x", "https://exa mple.org", ""].map((url) => [
      url,
      to(url),
      "invalid-url /steps/0/url no http or https",
    ]),
    ["a GET with a body", to(good[0], { method: "GET", body: {} }), "needless-key /steps/0/body GET"],
    [
      "headers",
      to(good[0], { headers: { "a:": "x", v: 1.1 } }),
      "invalid-name /steps/0/headers/a: header",
      "wrong-type /steps/0/headers/v quotes",
    ],
  ]);
});
