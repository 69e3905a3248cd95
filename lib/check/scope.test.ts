import { api, cases, http, js, object, project, say, text } from "./testing/projects.ts";

const TEXT = "/steps/0/inputMapping/text";
const CODE = "/steps/0/expression";
const top = { env: [{ name: "KEY" }, { name: "SITE", secret: false }] };
const who = api("who", "users.info", { username: "ann" });

cases([
  ["an unknown parameter", [say("a", "{{params.nmae}}")], `unknown-param ${TEXT} Did you mean \`name\``],
  ["a parameter of every object", [say("a", "{{params.constructor}}")], `unknown-param ${TEXT} Declare it`],
  ["no parameters", project([say("a", "{{params.x}}")], { params: undefined }), `unknown-param ${TEXT} \`x\``],
  ["open parameters", project([say("a", "{{params.x}}")], { params: { ...object({}), additionalProperties: text } })],
  [
    "a field that the author's own schema forbids",
    project([say("a", "{{params.u.nme}}")], {
      params: object({ u: { ...object({ name: text }), additionalProperties: false } }),
    }),
    `unknown-field ${TEXT} \`name\``,
  ],
  ["an unknown step", [say("a", "{{steps.ghost.result}}")], `unknown-step ${TEXT} \`ghost\``],
  ["a step of every object", [say("a", "{{steps.toString.result}}")], `unknown-step ${TEXT} \`toString\``],
  [
    "in the output",
    project([say("a", "x")], { output: { x: ["{{steps.b.result}}"] } }),
    "unknown-step /output/x/0 `b`",
  ],
  ["no `.result`", [who, js("a", "steps.who.user")], "unknown-field /steps/1/expression Write `steps.who.result.user`"],
  ["a whole step", [who, js("a", "steps.who")], "?whole-step /steps/1/expression `steps.who.result`"],
  ["a bare id", [say("a", "x"), js("b", "a")], "unknown-name /steps/1/expression Write `steps.a.result`"],
  ["a bare parameter", [say("a", "{{name}}")], `unknown-name ${TEXT} Write \`params.name\``],
  [
    "a literal key",
    [js("a-b", "1"), js("c", "steps['a-b'].result + steps['a-b'].status + steps['a-b'].errors.length")],
  ],
  [
    "a hyphen read as minus",
    [say("a-name", "x"), js("c", "steps.a-name.result")],
    'unknown-step /steps/1/expression Write `steps["a-name"]`',
    "unknown-name /steps/1/expression `name`",
  ],
  [
    "an unknown response field",
    [who, js("a", "steps.who.result.user.usernme")],
    "?unknown-field /steps/1/expression `username`",
  ],
  [
    "methods and indexes",
    [who, js("a", "steps.who.result.user.roles[0].toUpperCase() + steps.who.result.user.roles.length")],
  ],
  ["a computed step", [js("a", "steps[params.name]")], `forbidden-expression ${CODE} computed key on \`steps\``],
  ["a computed variable", [js("a", "env[params.name]")], `forbidden-expression ${CODE} computed key on \`env\``],
  ["all steps", [js("a", "Object.keys(steps)")], `forbidden-expression ${CODE} \`steps\` cannot be used whole`],
  ["all variables", [js("a", "const { ...all } = env; return all")], `forbidden-expression ${CODE} \`env\``],
  ...[
    "require('fs')",
    "import('fs')",
    "eval('1')",
    "new Function('')",
    "process.env",
    "typeof process",
    "globalThis.eval('1')",
    "globalThis['process']",
  ].map((source) => [source, [js("a", source)], `forbidden-expression ${CODE} is not allowed`]),
  [
    "`globalThis` and `typeof`",
    [js("a", "globalThis.seen = typeof window === 'undefined' ? 1 : window; return Object.keys(globalThis)")],
  ],
  [
    "those words as keys, text and own names",
    [js("a", "const process = { require: 'import' }; return process.require")],
  ],
  ["own names that hide ours", [js("a", "[{}].map((steps, env) => steps[env])")]],
  ["async", [js("a", "params.names.map(async (n) => n)")], `forbidden-expression ${CODE} synchronous`],
  ["await", [js("a", "await params.name")], `forbidden-expression ${CODE} synchronous`],
  ["fetch", [js("a", "fetch('x')")], `unknown-name ${CODE} \`http\` step`],
  ["`event` in a step", [say("a", "{{event.text}}")], `unknown-name ${TEXT} only in a trigger`],
  ["`state`", [js("a", "state + 1")], `unknown-name ${CODE} declares \`state\``],
  ["`self`, helpers and built-ins", [js("a", "[self.username, toBase64('x'), Math.max(1), new Date()]")]],
  ["an unclosed template", [say("a", "Hi {{params.name")], `invalid-expression ${TEXT} unclosed`],
  ["braces in an expression", [js("a", "{{params.name}}")], `invalid-expression ${CODE} without \`{{ }}\``],
  [
    "a template in a string of an expression",
    [js("a", "'{{params.name}}' === 'x'")],
    `?template-in-expression ${CODE} stays text`,
  ],
  [
    "broken code may be what uses a step",
    [who, js("a", "steps.who.result +", { dependsOn: ["who"] })],
    "invalid-expression /steps/1/expression not valid",
  ],
  ["an unknown variable", project([say("a", "{{env.SIET}}")], { top }), `unknown-env ${TEXT} \`SITE\``],
  ["a public variable", project([say("a", "{{env.SITE}}")], { top })],
  ["a secret in a message", project([say("a", "{{env.KEY}}")], { top }), `secret-out-of-scope ${TEXT} \`env.KEY\``],
  ["a secret in a request", project([http("a", "https://example.org", { headers: { key: "{{env.KEY}}" } })], { top })],
  [
    "a secret in the output",
    project([say("a", "x")], { top, output: { k: "{{env.KEY}}" } }),
    "secret-out-of-scope /output/k KEY",
  ],
  [
    "a secret in a loop's list",
    project([http("a", "https://example.org", { forEach: ["{{env.KEY}}"] })], { top }),
    "secret-out-of-scope /steps/0/forEach/0 KEY",
  ],
  ["an item without a loop", [say("a", "{{item}}")], `unknown-name ${TEXT} \`forEach\``],
  ["an item of another name", [say("a", "{{item}}", { forEach: ["x"], as: "line" })], `unknown-name ${TEXT} \`line\``],
  [
    "an item in its own list",
    [say("a", "x", { forEach: "{{item.list}}" })],
    "unknown-name /steps/0/forEach `forEach` itself",
  ],
  ["an item named like ours", [say("a", "x", { forEach: ["x"], as: "steps" })], "invalid-name /steps/0/as `steps`"],
  ["`as` without a loop", [say("a", "x", { as: "line" })], "?needless-key /steps/0/as without `forEach`"],
  ["a loop over text", [say("a", "x", { forEach: "params.names" })], "wrong-type /steps/0/forEach needs a list"],
  [
    "a loop over a whole response",
    [api("list", "channels.list"), say("a", "x", { forEach: "{{steps.list.result}}" })],
    "wrong-type /steps/1/forEach its field `channels`",
  ],
  [
    "an item's type",
    [
      api("list", "channels.list"),
      say("a", "{{item.nmae}}", { forEach: "{{steps.list.result.channels.filter((c) => c.ro)}}" }),
    ],
    "?unknown-field /steps/1/inputMapping/text `name`",
  ],
  [
    "a loop's result is a list",
    [{ ...who, forEach: ["x"] }, js("a", "steps.who.result.user")],
    "?unknown-field /steps/1/expression It is a list",
  ],
]);
