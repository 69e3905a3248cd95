import {
  chmodSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { getFile, putFile } from "./file.ts";

let folder: string;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "gantry-file-"));
  vi.stubEnv("GANTRY_TOKEN", "secret");
  vi.stubEnv("GANTRY_HOST", "127.0.0.1");
});

afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function served(content: string | Buffer, name = "gantry.yaml") {
  const path = join(folder, name);
  writeFileSync(path, content);
  vi.stubEnv("GANTRY_FILE", path);
  return path;
}

const request = (headers: object, init = {}) =>
  new Request("http://127.0.0.1/api/file", { headers: { authorization: "Bearer secret", ...headers }, ...init });
const get = (headers = {}) => getFile(request(headers));
const read = async () => (await get()).json();
const put = (body: string, revision: string, headers = {}) =>
  putFile(request({ "if-match": `"${revision}"`, ...headers }, { method: "PUT", body }));

test.each([
  ["gantry.yaml", "name: a\n", "name: [é\n", "name: [é\n"],
  ["gantry.yaml", "\uFEFF# Kept\r\nname: a\r\n", "# Kept\nname: b\n", "\uFEFF# Kept\r\nname: b\r\n"],
  ["gantry.json", '{\n\t"name": "a"\n}\n', "name: b\n", '{\n\t"name": "b"\n}\n'],
])("writes %s in the style of %j", async (name, given, text, want) => {
  const path = served(given, name);
  const file = await read();
  expect(file).toMatchObject({ name, text: given.replace(/[\uFEFF\r]/g, "") });
  const { revision } = await (await put(text, file.revision)).json();
  expect([readFileSync(path, "utf8"), readdirSync(folder)]).toEqual([want, [name]]);
  expect((await get({ "if-none-match": `"${revision}"` })).status).toBe(304);
});

test("takes only one of two writes, and none over an outside change", async () => {
  const path = served("one");
  const { revision } = await read();
  const replies = await Promise.all([put("two", revision), put("three", revision)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
  const known = await read();
  writeFileSync(path, "outside");
  expect([(await put("mine", known.revision)).status, (await put("mine", "")).status]).toEqual([412, 428]);
  expect(readFileSync(path, "utf8")).toBe("outside");
});

test.skipIf(process.platform === "win32")("keeps a link a link, and the file's permissions", async () => {
  const path = served("one");
  chmodSync(path, 0o640);
  const link = join(folder, "link.yaml");
  symlinkSync(path, link);
  vi.stubEnv("GANTRY_FILE", link);
  await put("two", (await read()).revision);
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777, readFileSync(path, "utf8")]).toEqual([
    true,
    0o640,
    "two",
  ]);
});

test("says that the file has gone, and writes it again on the next edit", async () => {
  const path = served("one");
  const { revision } = await read();
  rmSync(path);
  expect((await read()).problems[0].message).toMatch(/no such file/);
  await put("two", revision);
  expect(readFileSync(path, "utf8")).toBe("two");
});

test.each<[string, object, Record<string, string>, number[]]>([
  ["without the token", { authorization: "" }, {}, [401, 401]],
  ["from another origin", { origin: "https://example.com" }, {}, [403, 403]],
  ["off loopback", {}, { GANTRY_HOST: "0.0.0.0" }, [204, 404]],
  ["when no file is served", {}, { GANTRY_FILE: "" }, [204, 404]],
])("neither reads nor writes %s", async (_, headers, env, want) => {
  const path = served("one");
  const { revision } = await read();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect([(await get(headers)).status, (await put("two", revision, headers)).status]).toEqual(want);
  expect(readFileSync(path, "utf8")).toBe("one");
});
