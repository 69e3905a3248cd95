// The whole path of an event: the Apps-Engine, the packaged App, the generated server, and a workspace on loopback.
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { parse } from "yaml";
import { EVENTS } from "../generator/app/testing/plans.ts";
import { writeFolder } from "../generator/folder/write.ts";
import { integrationToken } from "../generator/runtime/integrations/token.ts";
import { launchHttp, until } from "../generator/runtime/testing/processes.ts";
import { startWorkspace } from "../generator/runtime/testing/workspace.ts";
import { filesOf, flow, onboarding, projectText, say } from "../generator/testing/projects.ts";
import { root, run } from "../generator/testing/spawn.ts";
import { installApp } from "./hosts/apps-engine/engine.ts";
import { ann, bob, message, PAYLOADS, room } from "./hosts/apps-engine/payloads.ts";
import { startPracticeServer } from "./testing/practice-server.ts";

const SECRET = "bridge-secret-0123456789";
const HOOK_SECRET = "hook-secret-0123456789";
const cleanUps = [];
let app;
let env;
let server;
let serverFile;
let workspace;

const params = { type: "object", required: ["text"], properties: { text: { type: "string" } } };
const on = (event, text, more) => ({ type: "event", event, params: { text }, ...more });

const workflows = [
  ...parse(onboarding).workflows,
  flow("announce", [say("post", "{{params.text}}")], {
    params,
    triggers: [
      ...EVENTS.map((event) =>
        on(event, `saw ${event}`, { when: "!!event.time", ...(event.startsWith("IPre") && { onError: "allow" }) }),
      ),
      on("IPostMessageSent", "heard {{event.text}}"),
      { type: "webhook", path: "ci", app: true, params: { text: "built {{event.body.job}} {{event.query}}" } },
    ],
  }),
  flow("censor", [], {
    params,
    triggers: [on("IPreMessageSentModify", "{{event.text}}", { onError: "block", timeout: "20s" })],
    output: {
      prevent: "{{params.text.includes('spam')}}",
      reason: "No spam.",
      patch: { text: "{{params.text.replaceAll('darn', '****')}}" },
    },
  }),
  flow("echo", [say("post", "{{params.text}}")], {
    params,
    triggers: [{ type: "command", command: "echo", roles: ["admin"], params: { text: "{{event.text}}" } }],
    output: { reply: "Posted: {{steps.post.result.message.msg}}" },
  }),
];

const posted = () => [...workspace.store.messages.values()].map(({ msg }) => msg);

async function buildServer(files) {
  const folder = mkdtempSync(join(tmpdir(), "gantry-events-"));
  cleanUps.push(() => rmSync(folder, { recursive: true }));
  writeFolder(folder, files);
  const cwd = join(folder, "mcp-server");
  symlinkSync(join(root, "node_modules"), join(cwd, "node_modules"));
  const { code, err } = await run("npm", ["run", "build"], { cwd, env: { npm_config_update_notifier: "false" } });
  expect(code, err).toBe(0);
  return join(cwd, "dist/server.mjs");
}

async function startServer(port = "0") {
  server = await launchHttp(serverFile, { ...env, MCP_SERVER_PORT: port }, (end) => cleanUps.push(end));
}

beforeAll(async () => {
  const files = await filesOf(projectText(workflows));
  const { modelEnv, close } = await startWorkspace();
  workspace = await startPracticeServer();
  cleanUps.push(close, workspace.close);
  env = { ...workspace.env, ...modelEnv, BRIDGE_SECRET: SECRET, WEBHOOK_SECRET: HOOK_SECRET };
  serverFile = await buildServer(files);
  await startServer();
  app = await installApp(files.get("rc-app/dist/demo.zip"));
  cleanUps.push(app.stop);
});

beforeEach(async () => {
  workspace.store.messages.clear();
  app.takeErrors();
  app.notices.length = 0;
  await app.configure({ server_url: new URL(server.url).origin, bridge_secret: SECRET });
});

afterAll(async () => {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
});

test("a new user is onboarded, with their creator as buddy", async () => {
  const user = { ...ann, username: "erin" };
  await app.fire("IPostUserCreated", { user, performedBy: bob });
  await until(() => posted().includes("Welcome, Erin Walsh!") && posted().includes("configured"));
  const own = [...workspace.store.rooms].find(({ name }) => name === "onboarding-erin");
  expect([...own.members].map(({ username }) => username).sort()).toEqual(["bob", "erin", "practice.bot"]);
});

test.each(EVENTS)("%s starts its workflow", async (event) => {
  await app.fire(event, PAYLOADS[event]);
  await until(() => posted().includes(`saw ${event}`));
});

test("a person's message is answered, but neither the server's nor the App's", async () => {
  const senders = { server: { ...ann, id: env.ROCKETCHAT_USER_ID }, app: app.user, "Ann ☕": ann };
  for (const [name, sender] of Object.entries(senders)) {
    await app.fire("IPostMessageSent", { ...message, sender, text: `from ${name}` });
  }
  await until(() => posted().includes("heard from Ann ☕"));
  expect(posted().filter((text) => text.startsWith("heard from"))).toEqual(["heard from Ann ☕"]);
});

test("a message is rewritten, or refused with its reason", async () => {
  const send = (text) => app.fire("IPreMessageSentModify", { ...message, text });
  expect(await send("darn it, darn")).toMatchObject({ text: "**** it, ****", sender: { id: ann.id } });
  await expect(send("spam")).rejects.toThrow("No spam.");
});

test("a command runs only for its roles, and replies in private", async () => {
  await app.type("/echo from Ann", ann, room);
  await app.type("/echo from Bob", bob, room);
  expect(app.notices).toMatchObject([
    { to: "ann", text: expect.stringContaining("may not use /echo") },
    { to: "bob", text: "Posted: from Bob" },
  ]);
  expect(posted().filter((text) => text.startsWith("from"))).toEqual(["from Bob"]);
});

test("the App's endpoint is behind the webhook secret, which the event omits", async () => {
  const call = async (job, query) => (await app.request("ci", { query, content: { job } })).status;
  const statuses = [
    await call("a", {}),
    await call("b", { token: SECRET }),
    await call("c", { token: HOOK_SECRET, n: "1" }),
  ];
  expect(statuses).toEqual([401, 401, 202]);
  await until(() => posted().some((text) => text.startsWith("built")));
  expect(posted().filter((text) => text.startsWith("built"))).toEqual(['built c {"n":"1"}']);
});

test("a message that an integration and the App both report runs once", async () => {
  const post = (id, text) =>
    fetch(`${new URL(server.url).origin}/integrations/sendMessage`, {
      method: "POST",
      body: JSON.stringify({
        token: integrationToken(SECRET),
        message_id: id,
        text,
        user_id: ann.id,
        channel_id: room.id,
      }),
    });
  await post("twice", "both ways");
  await app.fire("IPostMessageSent", { ...message, id: "twice", text: "both ways" });
  await post("once", "one way");
  await until(() => posted().includes("heard one way") && posted().includes("heard both ways"));
  expect(posted().filter((text) => text === "heard both ways")).toHaveLength(1);
});

test("a wrong secret is explained in the App's log, and loses nothing", async () => {
  await app.configure({ bridge_secret: "mistyped" });
  await app.fire("IPostUserLoggedIn", ann);
  expect(app.takeErrors()).toContainEqual(expect.stringMatching(/401.*BRIDGE_SECRET/));
  await app.configure({ bridge_secret: SECRET });
  await app.runJobs();
  await until(() => posted().includes("saw IPostUserLoggedIn"));
});

test("what happens while the server is down arrives later, once", async () => {
  server.child.kill();
  await server.exitCode;
  const heard = () => posted().filter((text) => text.startsWith("heard late"));
  for (const id of ["1", "2"]) await app.fire("IPostMessageSent", { ...message, id, text: `late ${id}` });
  await expect(app.fire("IPreMessageSentModify", message)).rejects.toThrow("could not be checked");
  const waiting = [...app.persistence.records];

  await startServer(new URL(server.url).port);
  await app.runJobs();
  // As if the App had stopped before it could strike them off.
  app.persistence.records = waiting;
  await app.runJobs();
  await app.fire("IPostMessageSent", { ...message, id: "3", text: "late 3" });
  await until(() => new Set(heard()).size === 3);
  expect([heard().sort(), app.persistence.records]).toEqual([["heard late 1", "heard late 2", "heard late 3"], []]);
});
