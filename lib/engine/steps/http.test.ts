import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { finish, flow, js } from "../testing/harness.ts";

const SECRET = "s3cret/+ key";
let requests = [];
let base;
const server = createServer(async (incoming, outgoing) => {
  const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, body: await text(incoming) };
  requests.push(request);
  const [, route, status, target] = incoming.url.split("/");
  if (route === "drop") incoming.socket.destroy();
  else if (route === "text") outgoing.end("007");
  else if (route === "huge") outgoing.end(Buffer.alloc(11 * 2 ** 20));
  else if (route === "redirect")
    outgoing
      .writeHead(Number(status), { location: target === "away" ? base.replace("127.0.0.1", "localhost") : "/text" })
      .end();
  else
    outgoing
      .writeHead(route === "refuse" ? 403 : 200, { "content-type": "application/json" })
      .end(JSON.stringify(request));
});
beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  base = `http://127.0.0.1:${server.address().port}`;
});
beforeEach(() => {
  requests = [];
});
afterAll(() => void server.close());

function send(path, more?, value?) {
  const step = { id: "a", type: "http", method: "GET", url: `{{env.BASE}}${path}`, ...more };
  const env = [
    { name: "BASE", secret: false, value: base },
    { name: "KEY", secret: true, value: SECRET },
  ];
  return finish([flow("one", [step, js("b", "env.KEY ?? steps.a.result", { after: ["a"] })])], {
    env,
    args: { value },
  });
}

test("values stay text in the path, the query and the body", async () => {
  const value = 'a/b?c=d&"e"#é';
  const more = {
    method: "POST",
    query: { list: [1, "{{params.value}}"], none: "{{params.absent}}" },
    body: { value: "{{params.value}}", none: null },
  };
  await send("/echo/{{params.value}}?q={{params.value}}", more, value);
  const encoded = encodeURIComponent(value);
  expect(requests).toMatchObject([
    { url: `/echo/${encoded}?q=${encoded}&list=1&list=${encoded}`, body: JSON.stringify({ value, none: null }) },
  ]);
});

test.each([
  {
    given: ["application/json", '{"a": "say {{params.value}}", "b": {{params.value}}}'],
    want: '{"a": "say x\\"&y", "b": "x\\"&y"}',
  },
  { given: ["application/x-www-form-urlencoded", "a={{params.value}}"], want: "a=x%22%26y" },
  { given: ["application/x-www-form-urlencoded", { a: "{{params.value}}" }], want: "a=x%22%26y" },
])("a body of $given", async ({ given: [type, body], want }) => {
  await send("/echo", { method: "PUT", headers: { "Content-Type": type }, body }, 'x"&y');
  expect(requests[0].body).toBe(want);
});

test.each([
  { given: ["/echo/{{params.value}}/x", {}, ".."], want: /cannot be a part of a path/ },
  { given: ["/echo/{{params.value}}", {}, ""], want: /cannot be a part of a path/ },
  { given: ["{{params.value}}", {}, "0"], want: /scheme and the host/ },
  { given: ["/echo", { headers: { "x-a": "{{params.value}}" } }, "a\r\nx-b: 1"], want: /headers.x-a/ },
])("$given sends nothing", async ({ given, want }) => {
  expect([(await send(...given)).errors[0].message, requests]).toEqual([expect.stringMatching(want), []]);
});

test.each([
  { given: ["/refuse"], want: /answered 403/ },
  { given: ["/redirect/302/away"], want: /another host/ },
  { given: ["/redirect/301/near", { method: "POST" }], want: /redirect 301/ },
  { given: ["/drop", { method: "POST" }], want: /outcome is unknown/ },
  { given: ["/huge"], want: /10 MB/ },
])("$given fails after one request", async ({ given, want }) => {
  expect([(await send(...given)).errors[0].message, requests.length]).toEqual([expect.stringMatching(want), 1]);
});

test("text stays text, also after a redirect on the same host", async () => {
  expect((await send("/redirect/307/near")).output).toEqual({ b: "007" });
});

test.each(["/echo", "/refuse"])("a secret that %s sends back reaches no result", async (path) => {
  const basic = btoa(`me:${SECRET}`);
  const more = {
    query: { key: "{{env.KEY}}" },
    headers: { "x-key": "{{env.KEY}}", authorization: "Basic {{btoa('me:' + env.KEY)}}" },
  };
  const result = JSON.stringify(await send(`${path}/{{env.KEY}}`, more));
  expect(requests[0].headers).toMatchObject({ "x-key": SECRET, authorization: `Basic ${basic}` });
  expect(result).toContain("[secret]");
  for (const spelling of ["s3cret", basic]) expect(result).not.toContain(spelling);
});
