import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Validator } from "@cfworker/json-schema";
import * as fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findOperation, loadOperation, loadRoutes, nearestOperations } from "../../lib/catalog/operations.ts";
import { search } from "../../lib/catalog/search.ts";
import { signatureOf } from "../../lib/catalog/signature.ts";
import { contentsOf, scratch } from "../testing/scratch.ts";
import { adoptUpdate, cacheFile } from "./cache.ts";
import { plainSchema } from "./plain-schema.ts";
import { DOMAINS } from "./sources.ts";
import { startHost } from "./testing/host.ts";
import { jsonBody, KUDOS, specOf } from "./testing/specs.ts";
import { updateCatalog } from "./update.ts";

const text = { type: "string" };
const namesOf = (list) => list.map(({ summary }) => summary.name);

async function updateFrom(source) {
  const report = await updateCatalog(source);
  adoptUpdate();
  return report;
}
const updateWith = (paths, more?) => updateFrom(scratch({ "spec.json": specOf(paths, more) }));

beforeEach(() => {
  vi.stubEnv("GANTRY_CACHE", scratch());
  adoptUpdate();
});
afterEach(() => vi.unstubAllEnvs());

test("a new operation is found by each spelling, by a slip and by search, until an update drops it", async () => {
  expect(search("list kudos").operations[0].name).not.toBe("kudos.list");
  const folder = scratch({ "kudos.yaml": `\uFEFF${KUDOS}\r\n`, "package.json": "{}", "README.md": "[" });
  expect(namesOf((await updateFrom(folder)).added)).toEqual(["kudos.list"]);
  for (const spelling of ["kudos.list", "GET /api/v1/kudos.list", "get-api-v1-kudos_list", "listKudos"])
    expect(findOperation(spelling)?.name).toBe("kudos.list");
  expect(nearestOperations("kudos.lsit")).toEqual(["kudos.list"]);
  expect(search("list kudos").operations[0].name).toBe("kudos.list");
  expect((await updateFrom(folder)).added).toEqual([]);
  expect(namesOf((await updateWith({ "/api/v1/users.info": { get: {} } })).gone)).toEqual(["kudos.list"]);
  expect(findOperation("kudos.list")).toBeUndefined();
});

test("a built-in operation keeps its schemas, its name and its id", async () => {
  const before = await loadOperation("users.info");
  const { added } = await updateWith({
    "/api/v1/users.info": { get: { parameters: [{ name: "x", in: "query", required: true }] }, put: {} },
    "/api/v1/im.create": { post: {} },
    "/api/v1/login - with Google": { post: {} },
    "/api/v1/kudos.get": { get: { operationId: "get-api-v1-users.info" } },
  });
  expect(namesOf(added)).toEqual(["PUT users.info", "kudos.get"]);
  expect(await loadOperation("get-api-v1-users.info")).toEqual(before);
});

test("path, query and body become one request, and a recursive reply is cut off", async () => {
  const kudo = { $ref: "#/components/schemas/Kudo" };
  const Kudo = { type: "object", properties: { text: { ...text, nullable: true }, parent: kudo } };
  const query = { name: "query", in: "query", required: true, schema: { properties: { to: text }, required: ["to"] } };
  const page = { properties: { kudos: { type: "array", items: kudo }, offset: { type: "integer" } } };
  await updateWith(
    {
      "/v1/kudos/:id": {
        parameters: [{ name: "X-Auth-Token", in: "header", required: true }],
        get: { parameters: [query], responses: { 200: jsonBody(page) } },
        post: { requestBody: jsonBody({ allOf: [{ properties: { a: text } }, { properties: { b: text } }] }) },
        put: { requestBody: { content: { "multipart/form-data": {} } } },
      },
    },
    { components: { schemas: { Kudo } }, servers: [{ url: "https://example.com" }] },
  );
  const [get, post, put] = await Promise.all(["GET", "POST", "PUT"].map((verb) => loadOperation(`${verb} kudos/{id}`)));
  expect(signatureOf(get.request)).toMatch(/^\{to: string, id: string, .*count\?: number\|"all"/);
  expect(signatureOf(get.response)).toContain("kudos?: {text?: string, parent?: any}[]");
  expect([signatureOf(post.request), post.effect]).toEqual(["{a?: string, b?: string, id: string}", "destructive"]);
  expect(put.unsendable).toBe(true);
  expect((await loadRoutes([get.name]))[get.name]).toMatchObject({
    path: "/api/v1/kudos/{id}",
    list: { key: "kudos" },
  });
});

test("a path that would leave the API is left out", async () => {
  const paths = ["/api/v1/../../x", "//example.com/x", "/api/v1/a?b", "/api/v1/%2e%2e/x"];
  const { added, skipped } = await updateWith(Object.fromEntries(paths.map((path) => [path, { get: {} }])));
  expect([added, skipped]).toEqual([[], paths.map((path) => `GET ${path}`)]);
});

test("a $ref to a file or a URL is not followed", async () => {
  const other = JSON.stringify({ properties: { leaked: text } });
  const host = await startHost({ "/other.json": other });
  const file = join(scratch({ "other.json": other }), "other.json");
  const post = ($ref) => ({ post: { requestBody: jsonBody({ $ref }) } });
  await updateWith({ "/api/v1/a": post(`${host.url}/other.json`), "/api/v1/b": post(file) });
  for (const name of ["a", "b"])
    expect((await loadOperation(name)).request).toEqual({ type: "object", properties: {}, additionalProperties: true });
  expect(host.asked).toEqual([]);
});

test("references that double at each level stay small", async () => {
  const level = (n) => ({ $ref: `#/components/schemas/L${n}` });
  const members = (n) => Object.fromEntries([..."abcdefgh"].map((key) => [key, n < 30 ? level(n + 1) : text]));
  const schemas = Object.fromEntries(Array.from({ length: 31 }, (_, n) => [`L${n}`, { properties: members(n) }]));
  await updateWith({ "/api/v1/a": { get: { responses: { 200: jsonBody(level(0)) } } } }, { components: { schemas } });
  expect(JSON.stringify(await loadOperation("a")).length).toBeLessThan(50_000);
});

test.each([
  ["a document", "/kudos.yaml", { "/kudos.yaml": KUDOS }],
  ["a workspace's own spec", "/chat/api/docs/json", { "/chat/api/docs/json": KUDOS }],
  ["a workspace", "/chat/", { "/chat/": "<html></html>", "/chat/api/docs/json": KUDOS }],
  ["Rocket.Chat's files", "/main", Object.fromEntries(DOMAINS.map((domain) => [`/main/${domain}.yaml`, KUDOS]))],
])("the URL of %s is read", async (_, path, files) => {
  const { url } = await startHost(files);
  expect(namesOf((await updateFrom(url + path)).added)).toEqual(["kudos.list"]);
});

test.each([
  ["bad YAML", () => scratch({ "a.json": KUDOS, "b.yaml": "paths: [" }), /b\.yaml cannot be read as OpenAPI: .*line 1/],
  ["an empty file", () => scratch({ "a.json": KUDOS, "b.yaml": "" }), /b\.yaml cannot be read as OpenAPI/],
  ["a dangling $ref", () => scratch({ "a.json": specOf({ "/a": { $ref: "#/nothing" } }) }), /a\.json.*nothing/],
  ["an empty folder", () => scratch(), /holds no OpenAPI operations/],
  ["no folder", () => join(scratch(), "absent"), /absent does not exist/],
  ["a missing domain", async () => (await startHost({ "/rooms.yaml": KUDOS })).url, /\.yaml cannot be read: .*404/],
  ["a huge file", () => scratch({ "a.json": " ".repeat(21 * 2 ** 20) }), /limit of 20 MB/],
])("%s fails the update and changes nothing", async (_, source, want) => {
  await updateFrom(scratch({ "kudos.json": KUDOS }));
  const before = contentsOf(process.env.GANTRY_CACHE);
  await expect(updateFrom(await source())).rejects.toThrow(want);
  expect(contentsOf(process.env.GANTRY_CACHE)).toEqual(before);
});

test.each(["{", "null", '{"version": 99}', '{"version": 1}'])("the cache %s is ignored, with a reason", (given) => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  writeFileSync(cacheFile(), given);
  expect(adoptUpdate()).toBeUndefined();
  expect(write).toHaveBeenCalledExactlyOnceWith(expect.stringContaining("gantry catalog update"));
  write.mockRestore();
});

test("whatever a file holds for a schema becomes one that a validator can use", async () => {
  const key = fc.constantFrom(..."type properties items enum const required allOf oneOf nullable $ref a".split(" "));
  const leaf = fc.constantFrom("string", "object", "array", "#/x", true, null, 1);
  const schema = fc.anything({ key, values: [leaf], maxDepth: 4 });
  const property = fc.property(schema, fc.jsonValue(), (given, value) => {
    const plain = plainSchema(given);
    expect(new Validator(plain).validate(value).valid).toBeTypeOf("boolean");
    expect(signatureOf(plain)).not.toBe("");
  });
  await fc.assert(property, { seed: 5 });
});
