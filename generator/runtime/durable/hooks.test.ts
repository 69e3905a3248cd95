import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../store/testing/folder.ts";
import { serverFixture } from "../testing/fixture.ts";
import { flow, planOf, say } from "../testing/plans.ts";
import { launchHttp, until } from "../testing/processes.ts";
import { hook } from "./testing/in-process.ts";
import { webhookEvent } from "./webhook-event.ts";

const SECRET = "hook+secret/0123456789";
const BEARER = { authorization: `Bearer ${SECRET}` };
const server = serverFixture(
  planOf(
    flow("whole", [say("a", "event {{params.event}}")], {
      triggers: [hook("a/whole", { methods: ["POST", "GET"], params: { event: "{{event}}" } })],
    }),
    flow("titled", [say("a", "title {{params.title}}")], {
      params: { type: "object", properties: { title: { type: "string" } } },
      triggers: [hook("ticket", { when: "!event.body.draft", params: { title: "{{event.body.title}}" } })],
    }),
    flow("urgent", [say("a", "urgent")], { triggers: [hook("ticket", { when: "event.body.urgent" })] }),
  ),
  { store: true },
);

async function start(env = { WEBHOOK_SECRET: SECRET }) {
  const DATA_DIR = scratchFolder();
  const { url } = await launchHttp(server.bundle.file, { ...server.workspace.env, DATA_DIR, ...env });
  async function post(path, body = "{}", headers = BEARER, method = "POST") {
    const all = { "content-type": "application/json", ...headers };
    const response = await fetch(`${url}/hooks/${path}`, { method, body, headers: all });
    return { code: response.status, ...(await response.json()) };
  }
  return { post, DATA_DIR };
}

test("a hook is behind its secret, which reaches neither the event nor the store", async () => {
  const { post, DATA_DIR } = await start();
  expect((await post("a/whole", "{}", {})).code).toBe(401);
  expect((await post("a/whole?token=wrong", "{}", { authorization: "Bearer wrong" })).code).toBe(401);
  const copied = { "x-original-uri": `/?token=${encodeURIComponent(SECRET)}`, "x-gitlab-token": SECRET, cookie: "a=b" };
  expect((await post(`a/whole/?n=1&token=${SECRET}`, JSON.stringify({ token: SECRET }), copied)).code).toBe(202);
  expect((await post("a/whole", null, BEARER, "GET")).code).toBe(202);

  await until(() => server.workspace.posted.length === 2);
  const event = JSON.parse(server.workspace.posted.find((text) => text.includes("x-original-uri")).slice(6));
  expect([event.query, event.body, Date.parse(event.time) > 0]).toEqual([{ n: "1" }, { token: "[secret]" }, true]);
  const stored = readdirSync(DATA_DIR).map((name) => readFileSync(join(DATA_DIR, name), "latin1"));
  expect(stored.join()).toContain("x-original-uri");
  expect([...stored, ...server.workspace.posted].join()).not.toMatch(/0123456789|authorization|cookie/);
});

test("without a secret, there are no hooks", async () => {
  const { post } = await start({});
  expect(await post("ticket?token=", "{}", {})).toEqual({
    code: 403,
    error: expect.stringContaining("WEBHOOK_SECRET"),
  });
});

test("each trigger of a path gets a delivery once, and what none can take is refused with the cause", async () => {
  const { post } = await start();
  const refused = (code, text) => ({ code, error: expect.stringContaining(text) });
  expect(await post("ticket", "{title")).toEqual(refused(400, "not JSON"));
  expect(await post("ticket", '{"title":7}')).toEqual(refused(400, 'title: expected "string"'));
  expect(await post("ticket", "{}", BEARER, "PUT")).toEqual(refused(405, "POST"));
  expect(await post("other")).toEqual(refused(404, "/hooks/<path>"));
  expect(await post("ticket", `"${"x".repeat(4 * 2 ** 20)}"`)).toEqual(refused(413, "4194304 bytes"));

  const statuses = async (body, id) =>
    (await post("ticket", JSON.stringify(body), { ...BEARER, "Idempotency-Key": id })).runs.map(({ status }) => status);
  expect(await statuses({ draft: true }, "1")).toEqual(["filtered", "filtered"]);
  expect(await statuses({ title: "fire", urgent: true }, "2")).toEqual(["accepted", "accepted"]);
  expect(await statuses({ title: "fire", urgent: true }, "2")).toEqual(["repeat", "repeat"]);
  await until(() => server.workspace.posted.length === 2);
  expect(server.workspace.posted.sort()).toEqual(["title fire", "urgent"]);
});

test.each([
  ["application/json", '\uFEFF{"a":"é"}\r\n', { a: "é" }],
  ["application/vnd.api+json", "[1]", [1]],
  [
    "application/x-www-form-urlencoded",
    "a=1&a=2&b=x+y&__proto__=z",
    JSON.parse('{"a":["1","2"],"b":"x y","__proto__":"z"}'),
  ],
  ["application/x-www-form-urlencoded", '{"a":1}', { a: 1 }],
  ["text/plain", "[urgent] help", "[urgent] help"],
  ["text/plain; charset=ISO-8859-1", Buffer.from("café", "latin1"), "café"],
  ["application/json", "", {}],
])("a body of type %s, %j, is %j", (type, body, want) => {
  const request = { body: Buffer.from(body), query: new URLSearchParams(), headers: { "content-type": type } };
  expect(webhookEvent(request, SECRET).body).toEqual(want);
});
