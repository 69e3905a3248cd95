import { createHmac } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { Validator } from "@cfworker/json-schema";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { appFiles } from "../generator/app/files.ts";
import { command, EVENTS, endpoint, PRE_EVENTS, planWith } from "../generator/app/testing/plans.ts";
import { loadEvent } from "../lib/catalog/events.ts";
import { installApp } from "./hosts/apps-engine/engine.ts";
import { packageOfficially } from "./hosts/apps-engine/packager.ts";
import { ann, bob, conversation, email, message, PAYLOADS, room } from "./hosts/apps-engine/payloads.ts";

const SECRET = "bridge-sécret";
let app;
let startErrors;
let received;
/** How the server meets each coming request: a status, an answer, "hang" or "drop". After these it agrees. */
let script;

const server = createServer(async (request, response) => {
  const body = await text(request);
  const delivery = JSON.parse(body);
  received.push({ url: request.url, headers: request.headers, body, ...delivery });
  const step = script.shift() ?? (/^I(Post|Livechat)/.test(delivery.name) ? 202 : {});
  if (step === "drop") response.destroy();
  else if (typeof step === "number") response.writeHead(step).end("the reason");
  else if (step === "hang") server.once("request", () => response.destroy());
  else response.end(JSON.stringify(step));
});

/** Every pre-event blocks on an error, but this one. */
const LENIENT = "IPreMessageUpdatedModify";
const trigger = (event, more) => ({ type: "event", event, ...more });

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const plan = planWith([
    ...EVENTS.map((event) => trigger(event, { timeout: event === "IPreRoomDeletePrevent" ? "3s" : "20s" })),
    ...PRE_EVENTS.filter((event) => event !== LENIENT).map((event) =>
      trigger(event, { onError: "block", timeout: "3s" }),
    ),
    trigger("IPostMessageUpdated", { includeOwn: true }),
    command("mute"),
    command("poll"),
    endpoint("ci/done"),
    endpoint("ci/done", ["PUT"]),
  ]);
  const files = await appFiles(plan, undefined);
  const isOfficial = process.env.GANTRY_RC_APPS === "1";
  app = await installApp(isOfficial ? await packageOfficially(files) : files.get("rc-app/dist/watcher.zip"));
  startErrors = app.takeErrors();
}, 600_000);

beforeEach(async () => {
  received = [];
  script = [];
  app.notices.length = 0;
  app.takeErrors();
  await app.configure({ server_url: ` http://127.0.0.1:${server.address().port}/team/ `, bridge_secret: SECRET });
});

afterAll(async () => {
  await app.stop();
  server.close();
  server.closeAllConnections();
});

test("installs enabled, with an icon and an empty secret", () => {
  expect(app.status).toBe("manually_enabled");
  expect(app.info.iconFileContent).toMatch(/^data:image\/png;base64,iVBOR/);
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

const logIn = (username) => app.fire("IPostUserLoggedIn", { ...ann, username });
const logins = () => received.map(({ payload }) => payload.username);

test.each([503, 401, 200, "drop", "hang"])(
  "after %s an event waits in the outbox, and comes again as it was",
  async (given) => {
    script = [given];
    await logIn("ann");
    expect(app.takeErrors()).toEqual([expect.stringMatching(/^IPostUserLoggedIn .* waits in the outbox/)]);
    await app.runJobs();
    await app.runJobs();
    expect(received.map(({ body }) => body)).toEqual([received[0].body, received[0].body]);
    expect(app.persistence.records).toEqual([]);
  },
);

test("the next event brings those that wait, in their order", async () => {
  script = [503, 503, 503];
  for (const name of ["a", "b", "c", "d"]) await logIn(name);
  expect(logins()).toEqual(["a", "a", "a", "a", "b", "c", "d"]);
  expect(app.persistence.records).toEqual([]);
});

test("a burst while the server is down loses none, and each keeps its id", async () => {
  const names = Array.from({ length: 100 }, (_, index) => `user-${index}`);
  script = Array(1000).fill(503);
  await Promise.all(names.map(logIn));
  script = [];
  const refused = received.length;
  while (app.persistence.records.length > 0) await app.runJobs();
  expect(new Set(logins().slice(refused))).toEqual(new Set(names));
  expect(new Set(received.map(({ id }) => id)).size).toBe(names.length);
});

test("an event that the server has no trigger for holds up no other", async () => {
  script = [422];
  await logIn("ann");
  expect([app.takeErrors(), app.persistence.records]).toEqual([
    [expect.stringMatching(/is dropped.*422: the reason/)],
    [],
  ]);
});

const RETURNS_TRUE = /^IPre(Message|Room).*Prevent$/;

async function isStopped(event) {
  if (RETURNS_TRUE.test(event)) return app.fire(event, PAYLOADS[event]);
  return app.fire(event, PAYLOADS[event]).then(
    () => false,
    (error) => error.name === "AppsEngineException" && error.message,
  );
}

test.each(PRE_EVENTS)("%s lets through, prevents, and applies onError", async (event) => {
  const stopped = (reason) => RETURNS_TRUE.test(event) || expect.stringContaining(reason);
  script = [{}, { prevent: true, reason: "No." }, 503];
  const outcomes = [await isStopped(event), await isStopped(event), await isStopped(event)];
  expect(outcomes).toEqual([false, stopped("No."), event !== LENIENT && stopped("could not be checked")]);
  expect(app.persistence.records).toEqual([]);
});

test("a server that hangs past the timeout counts as an error", async () => {
  script = ["hang"];
  expect(await isStopped("IPreRoomDeletePrevent")).toBe(true);
  expect(app.takeErrors()).toEqual([expect.stringMatching(/action is blocked.*no answer in 3250 ms/)]);
});

test("the writer of a prevented message is shown the reason", async () => {
  script = [{ prevent: true, reason: "No links." }];
  await app.fire("IPreMessageSentPrevent", { ...message, threadId: "t" });
  expect(app.notices).toEqual([{ to: "ann", room: room.id, text: "No links.", threadId: "t" }]);
});

const had = { attachments: [{ text: "old" }], customFields: { a: 1, b: 1 } };
const adds = { attachments: [{ text: "new" }], customFields: { b: 2, c: 2 } };

test.each([
  {
    event: "IPreMessageSentExtend",
    given: { ...message, ...had },
    patch: adds,
    want: { text: message.text, attachments: [{ text: "old" }, { text: "new" }], customFields: { a: 1, b: 1, c: 2 } },
  },
  {
    event: "IPreMessageUpdatedModify",
    given: { ...message, ...had, _unmappedProperties_: { urls: [] } },
    patch: { ...adds, text: "***" },
    want: {
      id: "m1",
      text: "***",
      attachments: [{ text: "new" }],
      customFields: { a: 1, b: 2, c: 2 },
      _unmappedProperties_: { urls: [] },
    },
  },
  {
    event: "IPreRoomCreateExtend",
    given: room,
    patch: { customFields: { a: 1 } },
    want: { id: room.id, customFields: { a: 1 } },
  },
  { event: "IPreRoomCreateModify", given: room, patch: { type: "p" }, want: { type: "p", description: "For all" } },
  { event: "IPreEmailSent", given: { email }, patch: { subject: "[chat]" }, want: { ...email, subject: "[chat]" } },
])("$event applies its patch and keeps the rest", async ({ event, given, patch, want }) => {
  script = [{ patch }];
  expect(await app.fire(event, given)).toMatchObject(want);
});

const click = PAYLOADS.IUIKitInteractionHandler;
const form = { ...click, type: "viewSubmit", payload: { view: { id: "v1", state: { b: { token: "typed" } } } } };
const modal = { title: { type: "plain_text", text: "Why?" }, blocks: [] };

test.each([
  { given: click, answer: { modal }, want: { type: "modal.open", triggerId: "t1", view: modal } },
  { given: form, answer: { modal, errors: {} }, want: { type: "modal.update", view: { id: "v1" } } },
  { given: form, answer: { errors: { why: "Say why." } }, want: { viewId: "v1", errors: { why: "Say why." } } },
  { given: { ...form, type: "viewClosed" }, answer: {}, want: { success: true } },
  { given: { ...click, type: "actionButton" }, answer: 500, want: { success: false } },
])("a $given.type that is answered $answer", async ({ given, answer, want }) => {
  script = [answer];
  expect(await app.fire("IUIKitInteractionHandler", given)).toMatchObject(want);
  expect(received[0].payload.view).toEqual(given.payload.view);
});

test("a command that Rocket.Chat has already is logged, and the others are offered", () => {
  expect(startErrors).toEqual([expect.stringContaining("refused the command /mute")]);
  expect(app.commands).toMatchObject([{ command: "poll", i18nDescription: "A job." }]);
});

test.each([
  { given: { reply: "Done." }, want: "Done." },
  { given: "drop", want: expect.stringContaining("/poll got no answer") },
])("a command that is answered $given tells its sender alone", async ({ given, want }) => {
  script = [given];
  await app.type("/poll tea  or coffee", bob, room, "t");
  expect(received).toMatchObject([
    { type: "command", payload: { text: "tea  or coffee", args: ["tea", "or", "coffee"], threadId: "t" } },
  ]);
  expect(app.notices).toEqual([{ to: "bob", room: room.id, text: want, threadId: "t" }]);
});

test("an endpoint relays a request without the sender's login, and queues none", async () => {
  script = [{ status: 202, content: {} }, "drop"];
  const request = { headers: { cookie: "rc_token=1", "x-kind": "push" }, content: { token: null } };
  const statuses = [(await app.request("ci/done", request)).status, (await app.request("ci/done", request)).status];
  expect([statuses, app.persistence.records]).toEqual([[202, 503], []]);
  expect([received[0].payload.headers, received[0].payload.body]).toEqual([{ "x-kind": "push" }, { token: null }]);
  expect(app.endpoints).toMatchObject([{ implementedMethods: ["post", "put"] }]);
});

test.each([
  { given: { server_url: "" }, want: 'Set "Server URL"' },
  { given: { server_url: "127.0.0.1" }, want: 'Set "Server URL"' },
  { given: { bridge_secret: "" }, want: 'Set "Bridge secret"' },
])("with $given it sends nothing, and names the setting", async ({ given, want }) => {
  await app.configure(given);
  await logIn("ann");
  expect(app.takeErrors()).toEqual([expect.stringContaining(want)]);
  expect(received).toEqual([]);
});

test.each(EVENTS)("%s arrives as the catalog describes it", async (name) => {
  await app.fire(name, PAYLOADS[name]);
  expect(app.takeErrors()).toEqual([]);
  const [{ name: event, payload, body }] = received;
  const schema = { ...(await loadEvent(name)).payload, additionalProperties: false };
  expect(event).toBe(name);
  expect(new Validator(schema).validate(payload).errors).toEqual([]);
  expect(body).not.toContain("visitor-secret");
});
