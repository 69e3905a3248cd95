import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Validator } from "@cfworker/json-schema";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { appFiles } from "../generator/app/files.ts";
import { POST_EVENTS, planWith } from "../generator/app/testing/plans.ts";
import { loadEvent } from "../lib/catalog/events.ts";
import { installApp } from "./hosts/apps-engine/engine.ts";
import { ann, conversation, message, PAYLOADS } from "./hosts/apps-engine/payloads.ts";

const SECRET = "bridge-sécret";
let app;
let received;
/** How the server meets each coming request: a status, "hang" or "drop". After these it answers 202. */
let script;

const server = createServer(async (request, response) => {
  const body = await text(request);
  received.push({ url: request.url, headers: request.headers, body, ...JSON.parse(body) });
  const step = script.shift() ?? 202;
  if (step === "drop") response.destroy();
  else if (step === "hang") server.once("request", () => response.destroy());
  else response.writeHead(step).end(step === 202 ? "" : "the reason");
});

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const plan = planWith([...POST_EVENTS, { type: "event", event: "IPostMessageUpdated", includeOwn: true }]);
  app = await installApp((await appFiles(plan, undefined)).get("rc-app/dist/watcher.zip"));
});

beforeEach(async () => {
  received = [];
  script = [];
  await app.configure({ server_url: ` http://127.0.0.1:${server.address().port}/team/ `, bridge_secret: SECRET });
});

afterAll(async () => {
  await app.stop();
  server.close();
  server.closeAllConnections();
});

test("installs enabled, with an icon, one permission and an empty secret", () => {
  expect(app.status).toBe("manually_enabled");
  expect(app.info.iconFileContent).toMatch(/^data:image\/png;base64,iVBOR/);
  expect(app.info.permissions).toEqual([{ name: "networking" }]);
  expect(app.settings.bridge_secret).toMatchObject({ type: "password", packageValue: "", public: false });
});

test("signs the timestamp and the body as the manual says", async () => {
  await app.fire("IPostMessageSent", message);
  const [{ url, headers, body, payload }] = received;
  const digest = createHmac("sha256", SECRET).update(`${headers["x-gantry-timestamp"]}.${body}`).digest("hex");
  expect(headers["x-gantry-signature"]).toBe(`sha256=${digest}`);
  expect(url).toBe("/team/bridge");
  expect(payload).toEqual({ ...JSON.parse(JSON.stringify(message)), time: expect.any(String) });
});

test.each([
  { given: "IPostMessageDeleted", want: { text: message.text, deletedBy: { username: "bob" } } },
  { given: "IPostUserUpdated", want: { user: { name: "Ann Lee" }, previousData: { name: "Ann" } } },
  { given: "IPostRoomUserJoined", want: { room: { description: "For all" } } },
])("$given keeps what the handler's first argument or plain JSON would lose", async ({ given, want }) => {
  await app.fire(given, PAYLOADS[given]);
  expect(received[0].payload).toMatchObject(want);
});

test("a visitor's message keeps its room's livechat fields and the admins' own, but no token", async () => {
  const customFields = { token: "a coupon", note: null };
  await app.fire("IPostMessageSent", { ...message, room: conversation, token: "visitor-secret", customFields });
  expect(received[0].payload).toMatchObject({ customFields, room: { visitor: { livechatData: { plan: "gold" } } } });
  expect(received[0].body).not.toContain("visitor-secret");
});

test.each([
  { given: "IPostMessageSent", want: [] },
  { given: "IPostMessageUpdated", want: [true] },
])("sends its own user's $given only with includeOwn", async ({ given, want }) => {
  await app.fire(given, { ...message, sender: app.user });
  expect(received.map(({ fromApp }) => fromApp)).toEqual(want);
});

test.each([
  { given: [503], attempts: 2, want: [] },
  { given: ["hang"], attempts: 2, want: [] },
  { given: [401], attempts: 1, want: [/^Could not deliver IPostUserLoggedIn .* answered 401: the reason$/] },
  { given: [200], attempts: 1, want: [/answered 200/] },
  { given: [429, 502, "drop"], attempts: 3, want: [/Attempt 3 was the last.*could not be reached.*--http/] },
])("meets $given with $attempts attempts of one delivery", async ({ given, attempts, want }) => {
  script = [...given];
  expect(await app.fire("IPostUserLoggedIn", ann)).toEqual(want.map((error) => expect.stringMatching(error)));
  expect(received.map(({ body }) => body)).toEqual(Array(attempts).fill(received[0].body));
});

test.each([
  { given: { server_url: "" }, want: 'Set "Server URL"' },
  { given: { server_url: "127.0.0.1" }, want: 'Set "Server URL"' },
  { given: { bridge_secret: "" }, want: 'Set "Bridge secret"' },
])("with $given it sends nothing, and names the setting", async ({ given, want }) => {
  await app.configure(given);
  expect(await app.fire("IPostUserLoggedIn", ann)).toEqual([expect.stringContaining(want)]);
  expect(received).toEqual([]);
});

test.each(POST_EVENTS)("%s arrives as the catalog describes it", async (name) => {
  expect(await app.fire(name, PAYLOADS[name])).toEqual([]);
  const [{ event, payload, body }] = received;
  const schema = { ...(await loadEvent(name)).payload, additionalProperties: false };
  expect(event).toBe(name);
  expect(new Validator(schema, "2020-12").validate(payload).errors).toEqual([]);
  expect(body).not.toContain("visitor-secret");
});
