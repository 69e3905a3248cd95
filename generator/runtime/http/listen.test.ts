import { once } from "node:events";
import { request } from "node:http";
import { json } from "node:stream/consumers";
import { expect, test } from "vitest";
import { serverFixture } from "../testing/fixture.ts";
import { sample } from "../testing/plans.ts";
import { AUTHORIZATION, launch, launchHttp, TOKEN, until } from "../testing/processes.ts";

const server = serverFixture(sample, { bridge: true });

async function open(env = {}) {
  const started = await launchHttp(server.bundle.file, {
    ...server.workspace.env,
    BRIDGE_SECRET: "bridge-secret-0123456789",
    ...env,
  });
  /** Not `fetch`, which cannot set `Host`. */
  async function send(route, { body, headers = AUTHORIZATION, signal } = {}) {
    const [method, path] = route.split(" ");
    const sent = request(started.url + path, { method, headers, signal, agent: false });
    const [response] = await once(sent.end(typeof body === "object" ? JSON.stringify(body) : body), "response");
    return { status: response.statusCode, body: await json(response) };
  }
  return { ...started, send };
}

test("tools are listed, called and resumed", async () => {
  const { send } = await open();
  expect((await send("GET /tools")).body.tools.at(-1).name).toBe("resume_run");
  expect(await send("POST /call/echo", { body: '\uFEFF{"the text":"é"}\r\n' })).toEqual({
    status: 200,
    body: { status: "ok", output: { text: "é" } },
  });
  expect(await send("POST /call/echo")).toMatchObject({ status: 200, body: { status: "failed" } });
  const { token } = (await send("POST /call/thinks")).body;
  expect((await send("POST /call/resume_run", { body: { token, answers: { idea: "teal" } } })).body.status).toBe("ok");
  expect(server.workspace.posted).toEqual(["before", "teal"]);
});

test("a bad request is refused with its cause, and starts nothing", async () => {
  const { send, output } = await open();
  const guarded = ["POST /mcp", "GET /tools", "POST /call/posts"].flatMap((route) => [
    [route, { headers: {} }, 401, /MCP_SERVER_TOKEN/],
    [route, { headers: { authorization: `Bearer ${TOKEN}x` } }, 401, /MCP_SERVER_TOKEN/],
    [route, { headers: { ...AUTHORIZATION, host: "other.example" } }, 403, /Host/],
    [route, { headers: { ...AUTHORIZATION, origin: "https://other.example" } }, 403, /Another site/],
  ]);
  const huge = { headers: { ...AUTHORIZATION, "content-length": 5e6 } };
  for (const [route, options, status, cause] of [
    ...guarded,
    ...["POST /mcp", "POST /call/posts", "POST /bridge"].map((route) => [route, huge, 413, /4194304 bytes/]),
    ["GET /call/posts", {}, 405, /POST/],
    ["GET /elsewhere", {}, 404, /\/health/],
    ["POST /call/hidden", {}, 404, /hidden/],
    ["POST /call/constructor", {}, 404, /constructor/],
    ["POST /call/posts", { body: "{" }, 400, /not JSON/],
    ["POST /call/posts", { body: [] }, 400, /JSON object/],
    ["GET /mcp", { headers: { ...AUTHORIZATION, "mcp-session-id": "gone" } }, 404, /Session not found/],
  ]) {
    const response = await send(route, options);
    expect([route, response.status, JSON.stringify(response.body)]).toEqual([
      route,
      status,
      expect.stringMatching(cause),
    ]);
  }
  expect(server.workspace.posted).toEqual([]);
  expect(output.stdout + output.stderr).not.toContain(TOKEN);
});

test("without a token it serves only /health and the bridge, and says why", async () => {
  const { send, output } = await open({ MCP_SERVER_TOKEN: "" });
  const headers = { authorization: "Bearer ", host: "localhost" };
  for (const route of ["POST /mcp", "GET /tools", "POST /call/posts"]) {
    expect(await send(route, { headers })).toEqual({
      status: 403,
      body: { error: expect.stringMatching(/MCP_SERVER_TOKEN is not set/) },
    });
  }
  expect(await send("GET /health", { headers: { host: "other.example" } })).toEqual({
    status: 200,
    body: { status: "ok" },
  });
  expect(JSON.stringify(await send("POST /bridge", { headers, body: {} }))).toMatch(/401.*BRIDGE_SECRET/);
  expect(output.stderr).toMatch(/MCP_SERVER_TOKEN is not set/);
});

test.each([
  { name: "a closed connection", end: ({ cancel }) => cancel.abort() },
  { name: "SIGTERM", end: ({ child }) => child.kill("SIGTERM") },
])("$name starts no further write", async ({ name, end }) => {
  const { send, child, exitCode } = await open();
  const [cancel, release] = [new AbortController(), server.workspace.hold()];
  const dropped = send("POST /call/posts", { signal: cancel.signal }).catch(() => "dropped");
  await until(() => server.workspace.posted.length);
  end({ cancel, child });
  expect(await dropped).toBe("dropped");
  await send("GET /health").catch(() => {});
  release();
  if (name === "SIGTERM") expect(await exitCode).toBe(0);
  else await send("POST /call/thinks");
  expect(server.workspace.posted).not.toContain("two");
});

test("a 2025 client that goes away without a word cancels its run", async () => {
  const { client, call, server: http } = await server.open({ era: 2025, over: "http" });
  const callOverHttp = (name) => fetch(`${http.url}/call/${name}`, { method: "POST", headers: AUTHORIZATION });
  const release = server.workspace.hold();
  call("posts").catch(() => {});
  await until(() => server.workspace.posted.length);
  await client.transport.close();
  await callOverHttp("echo");
  release();
  await callOverHttp("thinks");
  expect(server.workspace.posted).toEqual(["one", "before"]);
});

test("a port that cannot be used is explained", async () => {
  const taken = new URL(server.workspace.env.ROCKETCHAT_BASE_URL).port;
  for (const [port, want] of [
    [taken, /port is in use.*MCP_SERVER_PORT/],
    ["80a", /MCP_SERVER_PORT is "80a"/],
    ["65536", /0 to 65535/],
  ]) {
    const { output, exitCode } = launch([server.bundle.file, "--http"], { MCP_SERVER_PORT: port });
    expect([await exitCode, output.stderr]).toEqual([1, expect.stringMatching(want)]);
  }
});
