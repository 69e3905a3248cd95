import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { runCommand, scratchRoot } from "../account/testing/fixtures.ts";
import { integrationToken } from "../integrations/token.ts";
import { SETUP_COMMANDS } from "./commands.ts";
import { startAdminWorkspace } from "./testing/workspace.ts";

const SECRET = "the-bridge-secret";
const URL = "https://bots.example.com/demo";
const permissions = [{ name: "networking" }];
const EVENTS = ["IPostUserCreated", "IPostMessageSent", "IPostMessageUpdated", "IPreMessageSentPrevent"];

async function start(options) {
  const { baseUrl, state } = await startAdminWorkspace(options);
  const folder = scratchRoot();
  function write(path, text) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  write("rc-app/app.json", JSON.stringify({ id: "app-id", nameSlug: "demo", permissions }));
  write("rc-app/dist/demo.zip", "the package");

  async function run(line, { events = EVENTS, env, typed = "" } = {}) {
    const credentials = { ROCKETCHAT_BASE_URL: baseUrl, ROCKETCHAT_AUTH_TOKEN: "token", ROCKETCHAT_USER_ID: "u1" };
    const variables = { ...credentials, BRIDGE_SECRET: SECRET, MCP_SERVER_URL: `${URL}/`, ...env };
    write(
      "mcp-server/.env",
      Object.entries(variables)
        .map((pair) => pair.join("="))
        .join("\n"),
    );
    const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([typed]));
    onTestFinished(() => stdin.mockRestore());
    const workflows = [{ name: "job", steps: [], triggers: events.map((event) => ({ type: "event", event })) }];
    const server = { plan: { name: "demo", workflows }, routes: {}, root: join(folder, "mcp-server") };
    const { code, lines } = await runCommand(line.split(" "), server, SETUP_COMMANDS);
    expect(lines.join()).not.toContain(SECRET);
    return [code, lines.join("\n")];
  }
  return { state, run };
}

const said = (code, pattern) => [code, expect.stringMatching(pattern)];

test("deploy installs, sets whole settings and enables, and then updates without a question", async () => {
  const { run, state } = await start();
  expect(await run("deploy")).toEqual(said(0, /^Installed.*Status: manually_enabled/s));
  expect(state.app.settings).toMatchObject({
    server_url: { value: URL },
    bridge_secret: { type: "password", value: SECRET },
  });
  expect(await run("deploy", { env: { BRIDGE_SECRET: "rotated" } })).toEqual(said(0, /^Updated/));
  expect(state.uploads).toEqual([undefined, "app-id"].map((id) => ({ id, zip: "the package", permissions })));
});

const foreign = (settings = {}) => ({ name: "Other", version: "3.0.0", status: "auto_enabled", settings });
const namesake = { installed_by: { value: "npm run deploy" }, server_url: { value: "https://other.example.com" } };

test.each([
  { line: "deploy", typed: "", want: 0 },
  { line: "deploy", typed: "no\n", want: 0 },
  { line: "deploy", typed: "\n", settings: namesake, want: 0 },
  { line: "deploy", typed: "Y\r\n", want: 1 },
  { line: "deploy --yes", want: 1 },
])("$line, answered $typed, replaces $want Apps that it did not install", async ({ line, typed, settings, want }) => {
  const { run, state } = await start({ app: foreign(settings) });
  const [code, lines] = await run(line, { typed });
  expect([code, state.uploads.length, lines.includes('"Other" 3.0.0')]).toEqual([1 - want, want, typed !== undefined]);
});

test("deploy leaves an App off that an admin turned off", async () => {
  const { run } = await start({ app: { ...foreign(), status: "manually_disabled" } });
  expect(await run("deploy --yes")).toEqual(said(1, /Status: manually_disabled/));
});

test.each([
  { isCommunity: true, want: [said(1, /maxed out.*Status: manually_disabled.*npm run connect/s), 2] },
  { isCommunity: false, want: [said(0, /Removed the integration/), 0] },
])("deploy ends the integrations only if the App runs (Community: $isCommunity)", async ({ isCommunity, want }) => {
  const { run, state } = await start({ isCommunity });
  await run("connect");
  expect([await run("deploy"), state.integrations.length]).toEqual(want);
});

test.each([
  { line: "deploy", env: { BRIDGE_SECRET: "" }, want: /BRIDGE_SECRET is not set/ },
  { line: "connect", env: { MCP_SERVER_URL: "bots.example.com" }, want: /MCP_SERVER_URL must be/ },
  { line: "deploy --zip none.zip", want: /There is no .*none\.zip/ },
])("$line with $env changes nothing", async ({ line, env, want }) => {
  const { run, state } = await start();
  expect([await run(line, { env }), state.uploads, state.integrations]).toEqual([said(1, want), [], []]);
});

test("connect creates, updates and removes its own integrations, and no other", async () => {
  const others = { _id: "x", type: "webhook-outgoing", name: "Pager", event: "userCreated" };
  const { run, state } = await start({ integrations: [others] });
  expect(await run("connect")).toEqual(said(0, /need the App .*: job \(IPreMessageSentPrevent\)/));
  expect(state.integrations).toMatchObject([
    others,
    { event: "userCreated", urls: [`${URL}/integrations/userCreated`], token: integrationToken(SECRET) },
    { event: "sendMessage", runOnEdits: true, enabled: true },
  ]);
  await run("connect", { events: ["IPostMessageSent"], env: { MCP_SERVER_URL: "", MCP_SERVER_PORT: "4000" } });
  expect(state.integrations).toMatchObject([
    others,
    { runOnEdits: false, urls: ["http://127.0.0.1:4000/integrations/sendMessage"] },
  ]);
});

test("doctor follows the set-up, and fails over none of it", async () => {
  const { run } = await start();
  expect(await run("doctor", { env: { BRIDGE_SECRET: "" } })).toEqual(said(0, /until BRIDGE_SECRET is set/));
  expect(await run("doctor")).toEqual(said(0, /not installed.*IPostUserCreated needs `npm run connect`/s));
  await run("connect");
  expect(await run("doctor")).toEqual(said(0, /An integration brings IPostUserCreated/));
  await run("deploy");
  expect(await run("doctor")).toEqual(said(0, /status is manually_enabled\.$/));
});
