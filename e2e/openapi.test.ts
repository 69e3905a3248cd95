import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import SwaggerParser from "@apidevtools/swagger-parser";
import { Validator } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { flow, onboarding, projectText } from "../generator/testing/projects.ts";
import { scratch } from "../generator/testing/scratch.ts";
import manifest from "../package.json" with { type: "json" };
import { serve, TOKEN } from "./testing/serve.ts";

const text = readFileSync("public/openapi.yaml", "utf8");
const api = await SwaggerParser.validate(JSON.parse(JSON.stringify(parse(text))), { resolve: { external: false } });
const described = Object.entries(api.paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);
const mistyped = projectText([flow("a", [{ id: "b", type: "api_call", operationId: "users.inof" }])]);
const authorization = `Bearer ${TOKEN}`;

/** Gives the status, once it and the body are found in the description. */
async function exchange(url, route, body, headers = {}) {
  const [method, target] = route.split(" ");
  const reply = await fetch(url + target, { method, body, headers: { authorization, ...headers } });
  const response = api.paths[target.split("?")[0]][method.toLowerCase()].responses[reply.status];
  expect(response, `${route} answered ${reply.status}`).toBeDefined();
  for (const name of Object.keys(response.headers ?? {})) expect(reply.headers.get(name)).toMatch(/^\d+$/);
  const [[type = null, { schema } = {}] = []] = Object.entries(response.content ?? {});
  expect(reply.headers.get("content-type")).toBe(type);
  const lines = (await reply.text()).trim().split("\n");
  for (const line of schema ? lines : []) {
    expect(new Validator(JSON.parse(JSON.stringify(schema))).validate(JSON.parse(line)).errors, route).toEqual([]);
  }
  return reply.status;
}

test("the description has each route, and no other", async () => {
  const files = readdirSync("app/api", { recursive: true }).filter((file) => file.endsWith("route.ts"));
  const routes = files.map(async (file) =>
    Object.keys(await import(resolve("app/api", file))).map((method) => `${method} /api/${dirname(file)}`),
  );
  expect(described.toSorted()).toEqual((await Promise.all(routes)).flat().toSorted());
  expect(api.info.version).toBe(manifest.version);
});

test("each route answers as it is described", { timeout: 300_000 }, async () => {
  const file = join(scratch({ "gantry.yaml": onboarding }), "gantry.yaml");
  async function use(url) {
    expect(await (await fetch(`${url}openapi.yaml`)).text()).toBe(text);
    const ask = (...request) => exchange(url.slice(0, -1), ...request);
    const etag = (await fetch(`${url}api/file`, { headers: { authorization } })).headers.get("etag");
    const cases = [
      ...described.map((route) => [403, route, undefined, { origin: "https://elsewhere.example" }]),
      [200, "GET /api/health"],
      [200, "GET /api/catalog?q=a+user+is+created"],
      [400, "GET /api/catalog"],
      [200, "GET /api/catalog/update"],
      [200, "POST /api/validate", mistyped],
      [400, "POST /api/validate", "a: ["],
      [200, "POST /api/generate", onboarding],
      [422, "POST /api/generate", mistyped],
      [413, "POST /api/generate", "[".repeat(99) + "]".repeat(99)],
      [200, "POST /api/draft", '{"prompt": "Welcome new users"}'],
      [400, "POST /api/draft", "{}"],
      ...["validate", "generate", "draft"].map((name) => [429, `POST /api/${name}`, "{}"]),
      [200, "GET /api/file"],
      [304, "GET /api/file", undefined, { "if-none-match": etag }],
      [401, "GET /api/file", undefined, { authorization: "" }],
      [428, "PUT /api/file", mistyped],
      [200, "PUT /api/file", mistyped, { "if-match": etag }],
      [412, "PUT /api/file", onboarding, { "if-match": etag }],
      [409, "POST /api/live/workspace"],
      [409, "POST /api/live/relay", "{}"],
      [401, "POST /api/live/relay", "{}", { authorization: "" }],
    ];
    for (const [want, ...request] of cases) expect(await ask(...request), request[0]).toBe(want);
  }
  await serve({ GANTRY_RATE_LIMIT: "7/600s", ROCKETCHAT_BASE_URL: "" }, use, [file]);
});
