// The whole path of an event: the Apps-Engine, the packaged App, the generated server, and a workspace on loopback.
import { once } from "node:events";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { parse } from "yaml";
import { POST_EVENTS } from "../generator/app/testing/plans.ts";
import { writeFolder } from "../generator/folder/write.ts";
import { launchHttp, until } from "../generator/runtime/testing/processes.ts";
import { startWorkspace } from "../generator/runtime/testing/workspace.ts";
import { filesOf, flow, onboarding, projectText, say } from "../generator/testing/projects.ts";
import { root, run } from "../generator/testing/spawn.ts";
import { createPracticeWorkspace } from "../lib/practice/workspace.ts";
import { installApp } from "./hosts/apps-engine/engine.ts";
import { ann, bob, message, PAYLOADS } from "./hosts/apps-engine/payloads.ts";

const SECRET = "bridge-secret-0123456789";
const workspace = createPracticeWorkspace();
const cleanUps = [];
let app;
let server;

const announce = flow("announce", [say("post", "{{params.text}}")], {
  params: { type: "object", required: ["text"], properties: { text: { type: "string" } } },
  triggers: [
    ...POST_EVENTS.map((event) => ({ type: "event", event, when: "!!event.time", params: { text: `saw ${event}` } })),
    { type: "event", event: "IPostMessageSent", params: { text: "heard {{event.text}}" } },
  ],
});

const posted = () => [...workspace.store.messages.values()].map(({ msg }) => msg);

async function serveWorkspace() {
  const fetch = async (request) => {
    const { url, method, headers } = request;
    return workspace.fetch(url, { method, headers, body: request.body && (await request.text()) });
  };
  const listener = createServer(toNodeHandler({ fetch })).listen(0, "127.0.0.1");
  cleanUps.push(() => listener.close().closeAllConnections());
  await once(listener, "listening");
  return {
    ROCKETCHAT_BASE_URL: `http://127.0.0.1:${listener.address().port}`,
    ROCKETCHAT_AUTH_TOKEN: workspace.credentials.authToken,
    ROCKETCHAT_USER_ID: workspace.credentials.userId,
  };
}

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

beforeAll(async () => {
  const files = await filesOf(projectText([...parse(onboarding).workflows, announce]));
  const { modelEnv, close } = await startWorkspace();
  cleanUps.push(close);
  const env = { ...(await serveWorkspace()), ...modelEnv, BRIDGE_SECRET: SECRET };
  server = await launchHttp(await buildServer(files), env, (end) => cleanUps.push(end));
  app = await installApp(files.get("rc-app/dist/demo.zip"));
  cleanUps.push(app.stop);
});

beforeEach(() => app.configure({ server_url: new URL(server.url).origin, bridge_secret: SECRET }));

afterAll(async () => {
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
});

test("a new user is onboarded, with their creator as buddy", async () => {
  const user = { ...ann, username: "erin" };
  expect(await app.fire("IPostUserCreated", { user, performedBy: bob })).toEqual([]);
  await until(() => posted().includes("Welcome, Erin Walsh!") && posted().includes("configured"));
  const room = [...workspace.store.rooms].find(({ name }) => name === "onboarding-erin");
  expect([...room.members].map(({ username }) => username).sort()).toEqual(["bob", "erin", "practice.bot"]);
});

test.each(POST_EVENTS)("%s starts its workflow", async (event) => {
  workspace.store.messages.clear();
  expect(await app.fire(event, PAYLOADS[event])).toEqual([]);
  await until(() => posted().includes(`saw ${event}`));
});

test("a person's message is answered, but neither the server's nor the App's", async () => {
  const senders = { server: { ...ann, id: workspace.credentials.userId }, app: app.user, "Ann ☕": ann };
  for (const [name, sender] of Object.entries(senders)) {
    await app.fire("IPostMessageSent", { ...message, sender, text: `from ${name}` });
  }
  await until(() => posted().includes("heard from Ann ☕"));
  expect(posted().filter((text) => text.startsWith("heard from"))).toEqual(["heard from Ann ☕"]);
});

test("a wrong secret is explained in the App's log", async () => {
  await app.configure({ bridge_secret: "mistyped" });
  expect(await app.fire("IPostUserLoggedIn", ann)).toEqual([expect.stringMatching(/401.*BRIDGE_SECRET/)]);
});

test("a failed run is explained in the server's log", async () => {
  await app.fire("IPostUserCreated", { user: { ...ann, username: "nobody" } });
  await until(() => /^onboard_user, on IPostUserCreated .*failed\. person: /m.test(server.output.stderr));
});
