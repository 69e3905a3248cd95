import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { fetchTransport } from "./fetch-transport.ts";
import { nodeTransport } from "./node-transport.ts";

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { server, request: { method: "POST", url: `http://127.0.0.1:${server.address().port}/`, headers: {} } };
}

describe.each([
  { name: "node:http", make: nodeTransport },
  { name: "fetch", make: () => fetchTransport(fetch) },
])("over $name", ({ make }) => {
  test("the body of a DELETE arrives, and a long reply keeps its characters", async () => {
    const { request } = await listen(async (incoming, outgoing) => outgoing.end(await text(incoming)));
    const body = "é😀".repeat(50_000);
    expect(await make()({ ...request, method: "DELETE", body })).toMatchObject({ status: 200, text: body });
  });

  test("a redirect is not followed", async () => {
    const { request } = await listen((_, outgoing) => outgoing.writeHead(307, { location: "/next" }).end());
    const reply = await make()(request);
    expect([reply.status, reply.header("location")]).toEqual([307, "/next"]);
  });

  test.each([
    { what: "lost", given: (incoming) => incoming.socket.destroy() },
    { what: "cut short", given: (incoming, outgoing) => outgoing.write("{", () => incoming.socket.destroy()) },
  ])("a request whose reply is $what may have arrived", async ({ given }) => {
    expect(await make()((await listen(given)).request)).toMatchObject({ mayHaveArrived: true });
  });
});

test("a refused connection and a failed handshake sent nothing", async () => {
  const { server, request } = await listen(() => {});
  const secure = await nodeTransport()({ ...request, url: request.url.replace("http", "https") });
  await once(server.close(), "close");
  expect([secure, await nodeTransport()(request)]).toMatchObject([
    { mayHaveArrived: false },
    { mayHaveArrived: false, cause: expect.stringContaining("ECONNREFUSED") },
  ]);
});

test("a silent server ends the wait", async () => {
  const { request } = await listen(() => {});
  expect(await nodeTransport(50)(request)).toMatchObject({ cause: "silent for 0.05 s" });
});

test("calls share a socket, and a reply lost on it may have arrived", async () => {
  const sockets = [];
  const { request } = await listen(({ socket }, outgoing) =>
    sockets.push(socket) < 3 ? outgoing.end() : socket.destroy(),
  );
  const send = nodeTransport();
  const replies = [await send(request), await send(request), await send(request)];
  expect(replies).toMatchObject([{ status: 200 }, { status: 200 }, { mayHaveArrived: true }]);
  expect(new Set(sockets).size).toBe(1);
});
