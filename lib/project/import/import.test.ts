import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../../check/check.ts";
import { parseProject, UnreadableProject } from "../parse.ts";
import { importProject } from "./import.ts";

async function imported(given, files = {}) {
  const result = await importProject(
    typeof given === "string" ? given : JSON.stringify(given),
    async (path) => files[path],
  );
  const project = parseProject(result.text).value;
  const errors = (await check(project)).problems.filter(({ severity }) => severity === "error");
  return { project, errors, notes: result.notes.join("\n"), steps: project.workflows[0]?.steps };
}

const dsl = (...lines) =>
  ["PROJECT p", "DESCRIPTION d", "WORKFLOW w", "DESCRIPTION e", "PARAM who : string : A name: any", ...lines].join(
    "\n",
  );
const LOOK = ["STEP look : api_call", "OPERATION get-api-v1-users_info", "MAP username = {{params.who}}"];
const post = (text) => [
  "STEP tell : api_call",
  "OPERATION post-api-v1-chat_postMessage",
  "MAP channel = #general",
  `MAP text = ${text}`,
];

describe("the DSL", () => {
  test.each([
    ["{{steps.look.user.name}}", "{{steps.look.result.user.name}}"],
    ["{{steps.look.result.user.name}}", "{{steps.look.result.user.name}}"],
    ["steps.look.user.name", "{{steps.look.result.user.name}}"],
    ["{{{steps.look?.user.name}}}", "{{steps.look.result?.user.name}}"],
    [
      'steps.look = {{steps["look"].user.name + " steps.look"}}',
      'steps.look = {{steps.look.result.user.name + " steps.look"}}',
    ],
    ["{{JSON.stringify({ who })}}", "{{JSON.stringify({ who: params.who })}}"],
    ["{{[1].map((who) => who).join()}}", "{{[1].map((who) => who).join()}}"],
    ["Hi\\n{{params.who}}", 'Hi\n{{params.who ?? ""}}'],
    ["007", "007"],
  ])("reads %s", async (given, want) => {
    const { steps, errors } = await imported(dsl(...LOOK, ...post(given)));
    expect([steps[1].inputMapping, errors]).toEqual([{ channel: "#general", text: want }, []]);
  });

  test("keeps loops, nested maps, blocks and branches", async () => {
    const { steps, errors } = await imported(
      dsl(
        ...["STEP rooms : api_call", "OPERATION get-api-v1-channels_list", "MAP count = 5", "OUTPUT_PATH channels"],
        ...[
          "STEP quiet : transform",
          "\tEXPRESSION <<<",
          "\t\tconst all = steps.rooms.channels;",
          "",
          "\t\tall.filter((one) => !one.msgs)",
          "\t>>>",
        ],
        ...["# A comment", "STEP any : conditional", "CONDITION steps.quiet[0]", "THEN poke"],
        ...["STEP poke : api_call", "OPERATION post-api-v1-chat_sendMessage", "FOR_EACH steps.quiet", "AS room"],
        ...["MAP message.rid = {{steps.room._id}}", "MAP message.msg = a = {{room.name}}", "CONTINUE_ON_ERROR"],
      ),
    );
    expect(errors).toEqual([]);
    expect(steps).toMatchObject([
      { inputMapping: { count: 5 } },
      { expression: "const all = steps.rooms.result;\n\nreturn all.filter((one) => !one.msgs)" },
      { condition: "Boolean(steps.quiet.result[0])", thenStep: ["poke"] },
      {
        forEach: "{{steps.quiet.result}}",
        inputMapping: { message: { rid: "{{room._id}}", msg: "a = {{room.name}}" } },
        continueOnError: true,
      },
    ]);
  });

  test("a question guards what ran after it, and a no stops it", async () => {
    const form = 'SCHEMA {"type":"object","properties":{"approved":{"type":"boolean"},"loud":{"type":"boolean"}}}';
    const { steps, errors, notes } = await imported(dsl("STEP ok : elicitation", "MESSAGE Post?", form, ...post("Hi")));
    expect(errors).toEqual([]);
    expect(steps[1]).toMatchObject({ condition: "steps.ok.result.approved === true", thenStep: ["tell"] });
    expect(notes).toMatch(/`loud`[\s\S]*`approved`/);
  });

  test("a reply that is read by field is JSON, and what is left out is named", async () => {
    const think = [
      "STEP think : sampling",
      "CONTENT_TEXT About {{params.who}}",
      "CONTENT_IMAGE https://example.org/a.png",
    ];
    const { steps, errors, notes } = await imported(
      dsl(...think, ...post("{{steps.think.line}}"), "WEBHOOK /alert", "METHODS post"),
    );
    expect([steps[0].responseFormat, errors]).toEqual(["json", []]);
    expect(notes).toMatch(/\/alert[\s\S]*a\.png/);
  });

  test("a file saved on Windows gives the same project", async () => {
    const text = dsl(...LOOK, "STEP t : transform", "EXPRESSION <<<", "1", ">>>");
    expect(await importProject(`\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(await importProject(text));
  });

  test.each([
    ["STEP a : loop", "one of"],
    ["FROBNICATE x", "FROBNICATE"],
    ["MAP a = 1", "can stand here"],
    ["PARAM who : string", "taken"],
    ["DESCRIPTION <<<", "closing"],
  ])("refuses %s with its line", async (line, words) => {
    await expect(importProject(dsl(line))).rejects.toMatchObject({ line: 6, message: expect.stringContaining(words) });
  });

  test("any lines give a project or a refusal", async () => {
    const keyword = fc.constantFrom(
      ..."STEP,WORKFLOW,WEBHOOK,METHODS,PARAM,MAP,EXPRESSION,CONDITION,THEN,PROMPT,SCHEMA,FOR_EACH,AS,DEPENDS ON,CONTENT_IMAGE,OUTPUT_PATH,>>>".split(
        ",",
      ),
    );
    const piece = fc.constantFrom(
      ...'a|.|steps.a|who|{{|}}| = |<<<|{}|[1]|__proto__| : api_call| : elicitation| : transform|(|)|?.|"|\0|я'.split(
        "|",
      ),
    );
    const line = fc.tuple(keyword, fc.array(piece, { maxLength: 5 })).map(([word, rest]) => `${word} ${rest.join("")}`);
    const property = fc.property(fc.array(line, { maxLength: 4 }), async (lines) => {
      const result = await imported(dsl("STEP a : api_call", ...lines)).catch((error) => error);
      if (result instanceof Error) expect(result).toBeInstanceOf(UnreadableProject);
      else expect(result.project.format).toBe(1);
    });
    await fc.assert(property, { seed: 7, numRuns: 600 });
  });
});

describe("mcpGenerator JSON", () => {
  const send = (msg, more) => ({
    id: "send",
    type: "api_call",
    operationId: "post-api-v1-chat.sendMessage",
    inputMapping: { message: { rid: "{{params.room.id}}", msg } },
    ...more,
  });
  const file = (workflow, more) => ({
    projectName: "p",
    workflows: [{ name: "w", description: "d", ...workflow }],
    ...more,
  });

  test("an earlier file's results and loop items", async () => {
    const list = { id: "list", type: "transform", expression: "[{ n: params.message.text }]" };
    const steps = [list, send("{{steps.one.result.n}}", { forEach: "{{steps.list.result}}", as: "one" })];
    const { project, errors } = await imported(file({ steps }, { eventInterfaces: ["IPostMessageSent"] }));
    expect(errors).toEqual([]);
    expect(project.workflows[0]).toMatchObject({
      triggers: [
        { type: "tool" },
        { event: "IPostMessageSent", params: { message: "{{event}}", room: '{{event?.["room"]}}' } },
      ],
      steps: [list, { forEach: "{{steps.list.result}}", inputMapping: { message: { msg: "{{one.n}}" } } }],
    });
  });

  test("a command with persistence", async () => {
    const steps = [
      { id: "next", type: "transform", expression: "({ n: params.seen.n + 1 })" },
      send("{{seen.n}} {{query}}"),
    ];
    const persistence = {
      model: "user",
      keyPath: "sender.username",
      stateParam: "seen",
      defaultState: { n: 0 },
      updateFromStep: "next",
    };
    const extraCommands = [{ command: "idle" }];
    const { project, errors, notes } = await imported(
      file({ command: "count", steps, persistence }, { extraCommands }),
    );
    expect(errors).toEqual([]);
    expect(project.workflows[0]).toMatchObject({
      triggers: [
        { type: "tool" },
        { command: "count", params: { query: "{{event.text}}", sender: "{{event.sender}}" } },
      ],
      state: { key: "{{params.sender.username}}", default: { n: 0 }, update: "{{steps.next.result}}" },
      steps: [
        { expression: "({ n: state.n + 1 })" },
        { inputMapping: { message: { msg: "{{state.n}} {{params.query}}" } } },
      ],
    });
    expect(notes).toMatch(/\/idle[\s\S]*roles: \[any\]/);
  });

  test("a fault of shape names its place", async () => {
    await expect(imported(file({ steps: [{ type: "transform" }] }))).rejects.toThrow("/workflows/0/steps/0/id");
  });
});

describe("mcpgen YAML", () => {
  const task = {
    type: "object",
    required: ["title"],
    properties: { title: { type: "string" }, $id: { $ref: "#/$defs/Id" } },
    $defs: { Id: { type: "integer" } },
  };
  const earlier = {
    server: { name: "tasks", version: "1.0.0" },
    tools: [{ name: "add", input_schema: "schemas/task.json", output_schema: "./schemas/done.json" }],
    resources: [{ name: "One task", uri_template: "task://{id}", uri_params: [{ name: "id", type: "integer" }] }],
    prompts: [{ name: "add", arguments: [{ name: "topic" }] }],
  };
  const files = {
    "schemas/task.json": JSON.stringify(task),
    "schemas/done.json": '{"type":"object","properties":{"task":{"$ref":"task.json"}}}',
  };

  test("the earlier format, with schemas in files", async () => {
    const { project, errors, steps } = await imported(earlier, files);
    expect(errors).toEqual([]);
    expect(project.schemas.task.properties.$id).toEqual({ $ref: "#/schemas/task/$defs/Id" });
    expect(steps).toMatchObject([{ type: "handler", name: "add", inputMapping: { title: "{{params.title}}" } }]);
    expect(project.workflows[0].output).toEqual({ task: "{{steps.result.result?.task}}" });
    expect(project.resources).toMatchObject([
      { handler: "one-task", params: { properties: { id: { type: "integer" } } } },
    ]);
    expect(project.prompts).toMatchObject([{ handler: "add-2" }]);
  });

  test("the later format, through its `spec`", async () => {
    const spec = {
      info: { title: "tasks", version: "2.0.0" },
      components: {
        schemas: {
          In: { type: "object", properties: { at: { type: "string", "go.probo.inc/mcpgen/type": "time.Time" } } },
        },
      },
      tools: [{ name: "drop", hints: { destructive: true }, inputSchema: { $ref: "#/components/schemas/In" } }],
    };
    const { project, errors, notes } = await imported("spec: mcp.yaml\noutput: generated", {
      "mcp.yaml": JSON.stringify(spec),
    });
    expect([project.workflows[0].params, errors]).toEqual([{ $ref: "#/schemas/In" }, []]);
    expect(notes).toMatch(/go\.probo[\s\S]*destructive/);
  });

  test.each([
    ["missing.json", "needs the file `missing.json`"],
    ["a/../../secret.json", "outside its folder"],
    ["/secret.json", "outside its folder"],
    ["https://example.org/a.json", "outside its folder"],
  ])("refuses the schema %s", async (path, words) => {
    await expect(imported({ ...earlier, tools: [{ name: "a", input_schema: path }] }, files)).rejects.toThrow(words);
  });
});

test("a Gantry project is not imported", async () => {
  expect(await importProject("format: 1\nname: a\nworkflows: []")).toBeUndefined();
});
