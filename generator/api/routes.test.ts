import JSZip from "jszip";
import { expect, test } from "vitest";
import { GET as catalog } from "../../app/api/catalog/route.ts";
import { POST as generate } from "../../app/api/generate/route.ts";
import { GET as health } from "../../app/api/health/route.ts";
import { POST as validate } from "../../app/api/validate/route.ts";
import { flow, onboarding, projectText } from "../testing/projects.ts";

const post = (body?: BodyInit, headers = {}) =>
  new Request("http://localhost/", { method: "POST", body, headers, duplex: "half" } as RequestInit);
const get = (query = "", headers = {}) => new Request(`http://localhost/${query}`, { headers });
const zipOf = async (text: string) => Buffer.from(await (await generate(post(text))).arrayBuffer());
const mistyped = projectText([flow("a", [{ id: "b", type: "api_call", operationId: "users.inof" }])]);

test("the zip holds one folder, and is the same for a file saved on Windows", async () => {
  const zip = await zipOf(onboarding);
  const paths = Object.keys((await JSZip.loadAsync(zip, { checkCRC32: true })).files);
  expect(paths).toContain("onboarding/mcp-server/src/server.ts");
  expect(paths.filter((path) => !path.startsWith("onboarding/"))).toEqual([]);
  expect(zip.equals(await zipOf(`\uFEFF${onboarding.replaceAll("\n", "\r\n")}`))).toBe(true);
});

test("a name in another script reaches the download's header", async () => {
  const { headers } = await generate(post(projectText([flow("a")], { name: "é 1" })));
  expect(headers.get("content-disposition")).toBe(`attachment; filename="_ 1.zip"; filename*=UTF-8''%C3%A9%201.zip`);
});

test.each([
  { name: "no body", given: undefined, status: 400, want: /empty/ },
  { name: "broken YAML", given: "format: 1\nname: [", status: 400, want: /^Line \d, column \d/ },
  { name: "other bytes than UTF-8", given: new Uint8Array([0x61, 0xe9]), status: 400, want: /UTF-8/ },
  { name: "too much text", given: "#".repeat(6e6), status: 413, want: /5 MB/ },
  { name: "too deep a value", given: `{"a": ${"[".repeat(99)}${"]".repeat(99)}}`, status: 413, want: /64/ },
  { name: "a mistake", given: mistyped, status: 422, want: /users\.inof/ },
])("$name gets $status and its cause", async ({ given, status, want }) => {
  const reply = await generate(post(given));
  expect(reply.status).toBe(status);
  expect(await reply.json()).toMatchObject({ ok: false, problems: [{ message: expect.stringMatching(want) }] });
});

test.each([
  { headers: {}, want: 6 },
  { headers: { "content-length": "9000000" }, want: 0 },
])("an endless body with $headers is read for $want MB", async ({ headers, want }) => {
  let megabytes = 0;
  const pull = (controller: ReadableStreamDefaultController) => {
    megabytes++;
    controller.enqueue(new Uint8Array(2 ** 20));
  };
  expect((await validate(post(new ReadableStream({ pull }, { highWaterMark: 0 }), headers))).status).toBe(413);
  expect(megabytes).toBe(want);
});

test("validate answers 200 for a good project and a bad one", async () => {
  const replies = [await validate(post(onboarding)), await validate(post(mistyped))];
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect(await Promise.all(replies.map((reply) => reply.json()))).toEqual([
    { ok: true, problems: [] },
    { ok: false, problems: [expect.objectContaining({ path: "/workflows/0/steps/0/operationId" })] },
  ]);
});

test("the catalog searches, and explains a bad query", async () => {
  const { operations } = await (await catalog(get("?q=chat.postMessage&limit=1"))).json();
  expect(operations).toEqual([expect.objectContaining({ name: "chat.postMessage" })]);
  for (const query of ["", "?q=a&limit=0"]) expect((await catalog(get(query))).status).toBe(400);
});

test("each route refuses another site", async () => {
  expect((await health(get())).status).toBe(200);
  for (const route of [generate, validate, catalog, health]) {
    expect((await route(get("", { origin: "https://elsewhere.example" }))).status).toBe(403);
  }
});

test("no pattern of a project is tried, and no sample is made from its schemas", async () => {
  const endless = { type: "string", pattern: "^(.*)*(.*)*(.*)*(.*)*(.*)*(.*)*!$", minLength: 60 };
  const properties = {
    a: { ...endless, default: "a".repeat(60) },
    b: endless,
    c: { type: "array", minItems: 1e9, items: { type: "string", minLength: 1e9 } },
  };
  const trigger = {
    type: "webhook",
    path: "in",
    when: "/^(a{99999}){99999}$/.test(event.body.a)",
    params: { b: "{{event.body.b}}", c: "{{event.body.c}}" },
  };
  const params = { type: "object", required: ["b", "c"], properties };
  const project = projectText([flow("a", undefined, { params, triggers: [trigger] })]);
  expect((await generate(post(project))).status).toBe(200);
});
