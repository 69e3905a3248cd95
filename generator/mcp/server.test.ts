import { existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { countTokens } from "gpt-tokenizer";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { KUDOS, specOf } from "../catalog/testing/specs.ts";
import { onboarding } from "../testing/projects.ts";
import { contentsOf, put, scratch } from "../testing/scratch.ts";
import { root, run } from "../testing/spawn.ts";

const GANTRY = join(root, "bin/gantry.mjs");
const ERAS = { legacy: {}, modern: { versionNegotiation: { mode: { pin: "2026-07-28" } } } };
const JOB =
  "When a new user is created, add them to channels by role, send a welcome DM, and post a checklist in a new private room.";
const KUDOS_PROJECT = JSON.stringify({
  format: 1,
  name: "kudos",
  workflows: [
    { name: "list", description: "Lists.", steps: [{ id: "a", type: "api_call", operationId: "kudos.list" }] },
  ],
});

async function connect(home = scratch(), era = "legacy") {
  const client = new Client({ name: "test", version: "1" }, ERAS[era]);
  const env = { HOME: home, GANTRY_CACHE: join(home, "cache") };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [GANTRY, "mcp"], env, cwd: home }));
  onTestFinished(() => client.close());
  async function use(name, args = {}) {
    const { isError, content } = await client.callTool({ name, arguments: args });
    return `${isError ? "ERROR " : ""}${content[0].text}`;
  }
  return { client, use, home };
}

async function update(home, GANTRY_OPENAPI) {
  const env = { GANTRY_CACHE: join(home, "cache"), GANTRY_OPENAPI };
  return run(process.execPath, [GANTRY, "catalog", "update"], { env });
}

beforeAll(async () => {
  const { code, err } = await run(process.execPath, ["scripts/build.mjs"]);
  expect(code, err).toBe(0);
});

test.each(Object.keys(ERAS))("a %s client authors and registers the onboarding server in 6,000 tokens", async (era) => {
  const { client, use, home } = await connect(scratch(), era);
  const { tools } = await client.listTools();
  const guide = await use("get_capability_guide", { query: JOB });
  const schemas = await use("get_endpoint_schemas", {
    operationIds: ["users.info", "anyRoom.invite", "groups.create", "chat.postMessage"],
    eventInterfaces: ["IPostUserCreated"],
  });
  const made = await use("generate", { project: onboarding, outputDir: "~/out", register: "gemini-cli" });

  expect(tools.map(({ name }) => name)).toEqual(["get_capability_guide", "get_endpoint_schemas", "generate"]);
  expect(guide).toMatch(/anyRoom\.invite \(channels\.invite, groups\.invite\).*IPostUserCreated.*workflows:/s);
  expect(schemas).toMatch(/groups\.create\(.*members.*performedBy/s);
  expect(existsSync(join(home, "out/mcp-server/src/server.ts")), made).toBe(true);
  expect(readFileSync(join(home, ".gemini/settings.json"), "utf8")).toContain(join(home, "out/mcp-server/dist"));
  expect(countTokens([JSON.stringify(tools), guide, schemas, onboarding, made].join(""))).toBeLessThan(6000);
});

test("domains can be browsed, and a wrong name gets the right one", async () => {
  const { use } = await connect();
  expect(await use("get_capability_guide")).toMatch(/^events: \d+$.*^teams: \d+$/ms);
  expect(await use("get_capability_guide", { domain: "Teams" })).toContain("teams.addRooms: ");
  expect(await use("get_capability_guide", { domain: "constructor" })).toMatch(/^ERROR .*teams/s);
  expect(await use("get_endpoint_schemas")).toMatch(/^ERROR Give operationIds/);
  expect(await use("get_endpoint_schemas", { eventInterfaces: ["UserCreated"] })).toMatch(/^ERROR .*IPostUserCreated/);
  expect(await use("get_endpoint_schemas", { operationIds: ["users.inof", "post-api-v1-im_create"] })).toMatch(
    /^There is no operation "users.inof". Did you mean users.info\?.*dm\.create\(/s,
  );
});

test("whatever is at fault, nothing is written", async () => {
  const { use, home } = await connect(scratch({ "mine/README.md": "mine", ".cursor/mcp.json": "{" }));
  const before = contentsOf(home);
  const twoSlips = onboarding.replace("users.info", "users.inof").replace("groups.create", "groups.craete");
  for (const [order, want] of [
    [{ project: twoSlips }, /line \d+.*Fix: .*users\.info.*Fix: .*groups\.create/s],
    [{ project: "a: [" }, /Line \d/],
    [{ outputDir: "mine" }, /README\.md/],
    [{ outputDir: "mine/README.md" }, /README\.md/],
    [{ register: "notepad" }, /gemini-cli/],
    [{ register: "cursor" }, /mcp\.json was left as it is/],
  ]) {
    const answer = await use("generate", { project: onboarding, outputDir: "out", ...order });
    expect(answer).toMatch(/^ERROR/);
    expect(answer).toMatch(want);
    expect(contentsOf(home)).toEqual(before);
  }
});

test("a running server uses an update at once", async () => {
  const { use, home } = await connect();
  expect(await use("generate", { project: KUDOS_PROJECT, outputDir: "out" })).toMatch(/^ERROR/);
  expect((await update(home, scratch({ "kudos.json": KUDOS }))).out).toMatch(/1 new:\n {2}kudos\.list {2}List kudos/);
  expect(await use("get_capability_guide", { query: "list kudos" })).toContain("kudos.list: List kudos");
  expect(await use("get_endpoint_schemas", { operationIds: ["listKudos"] })).toContain("kudos.list: Newest first.");
  expect(await use("generate", { project: KUDOS_PROJECT, outputDir: "out" })).toMatch(/^Generated/);
  expect(contentsOf(home)["out/mcp-server/src/rc-client.ts"]).toContain("/api/v1/kudos.list");
});

test("an update that is a day old is refreshed from where it came", async () => {
  const [home, source] = [scratch(), scratch({ "kudos.json": KUDOS })];
  await update(home, source);
  put(source, { "more.json": specOf({ "/api/v1/kudos.count": { get: {} } }) });
  const file = join(home, "cache/catalog.json");
  const dayBefore = new Date(statSync(file).mtimeMs - 25 * 60 * 60 * 1000);
  utimesSync(file, dayBefore, dayBefore);
  const { use } = await connect(home);
  const asked = () => use("get_endpoint_schemas", { operationIds: ["kudos.count"] });
  await vi.waitFor(async () => expect(await asked()).toContain("kudos.count("), { timeout: 25_000, interval: 200 });
});
