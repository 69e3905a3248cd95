import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { flow, onboarding, projectText } from "../generator/testing/projects.ts";
import { scratch } from "../generator/testing/scratch.ts";
import { BUILD, buildDesigner } from "../scripts/build/designer.mjs";

const ORIGIN = "https://gantry.example.com";

beforeAll(buildDesigner, 300_000);

/** A copy of the standalone build, away from the checkout and its packages. */
async function startCopy(settings = {}) {
  const cwd = scratch();
  cpSync(`${BUILD}/standalone`, cwd, { recursive: true, verbatimSymlinks: true });
  const env = { PORT: "0", GANTRY_TOKEN: "private-token", GANTRY_CACHE: cwd, GANTRY_ORIGIN: ORIGIN, ...settings };
  const server = spawn(process.execPath, ["server.js"], { cwd, env });
  onTestFinished(() => void server.kill("SIGKILL"));
  let output = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (chunk) => (output += chunk));
  await vi.waitFor(() => expect(output).toContain("http://"), 20_000);
  const [url] = /http:\/\/[^/]+/.exec(output);
  const post = (path, body, headers) => fetch(url + path, { method: "POST", body, headers });
  return { cwd, server, url, post, lines: () => output.trim().split("\n") };
}

test("two copies give one page's scripts, and the same zip", async () => {
  const [first, second] = await Promise.all([startCopy(), startCopy({ TZ: "Pacific/Kiritimati" })]);
  const [, script] = /src="([^"]+\.js)"/.exec(await (await fetch(first.url)).text());
  expect((await fetch(second.url + script)).status).toBe(200);
  expect((await fetch(`${second.url}/gantry.schema.json`)).status).toBe(200);
  expect(readdirSync(first.cwd).filter((name) => name.startsWith(".env"))).toEqual([]);

  const handled = projectText([flow("a", [{ id: "b", type: "handler", name: "c", outputSchema: { type: "number" } }])]);
  for (const project of [onboarding, handled]) {
    const replies = await Promise.all(
      [first, second].map(({ post }) => post("/api/generate", project, { origin: ORIGIN })),
    );
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    const [one, other] = await Promise.all(replies.map(async (reply) => Buffer.from(await reply.arrayBuffer())));
    expect(one.equals(other)).toBe(true);
  }
});

test.each([
  { proxies: "", want: [200, 429] },
  { proxies: "loopback", want: [200, 200] },
])("with the proxies '$proxies', two forwarded clients get $want", async ({ proxies, want }) => {
  const { post } = await startCopy({ GANTRY_RATE_LIMIT: "1/600s", GANTRY_PROXIES: proxies });
  const from = async (client) =>
    (await post("/api/validate", onboarding, { "x-forwarded-for": client, "x-gantry-client": client })).status;
  expect([await from("192.0.2.1"), await from("192.0.2.2")]).toEqual(want);
});

test("SIGTERM lets a request end, and the log is JSON with nothing private", async () => {
  const { server, url, post, lines } = await startCopy();
  await (await fetch(`${url}/api/catalog?q=private`)).text();
  await (await fetch(`${url}/private`)).text();
  await (await post("/api/draft", '{"prompt": "private"}', { authorization: "Bearer private-token" })).text();
  await (await post("/api/generate", "private: [")).text();

  const slow = request(`${url}/api/validate`, { method: "POST", headers: { expect: "100-continue" } });
  await once(slow, "continue");
  const closed = once(server, "close");
  server.kill("SIGTERM");
  await vi.waitFor(() => expect(fetch(`${url}/api/health`)).rejects.toThrow(), 5000);
  const [reply] = await once(slow.end(onboarding), "response");
  expect(JSON.parse(await text(reply))).toEqual({ ok: true, problems: [] });
  expect(await closed).toEqual([0, null]);

  const entries = lines()
    .slice(1)
    .map((line) => JSON.parse(line));
  expect(entries.map(({ event, path, status }) => [event, path, status].join(" ").trim())).toEqual([
    "request /api/catalog 200",
    "request  404",
    "request /api/draft 200",
    "request /api/generate 400",
    "request /api/validate 200",
    "stopped",
  ]);
  expect(lines().join()).not.toContain("private");
});
