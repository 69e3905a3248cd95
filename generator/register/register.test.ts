import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { afterEach, expect, test, vi } from "vitest";
import { CLIENTS, findClient } from "../../lib/clients/clients.ts";
import { serverKeyOf, snippetFor } from "../../lib/clients/snippet.ts";
import { contentsOf, scratch } from "../testing/scratch.ts";
import { register, withServer } from "./register.ts";

const [gemini, codex] = [findClient("gemini-cli"), findClient("codex")];
const serverFile = "/srv/demo/mcp-server/dist/server.mjs";
const entry = { command: "node", args: [serverFile] };
const added = (client, text, file = serverFile) => withServer(text, { client, projectName: "demo", serverFile: file });
const read = (client, text) =>
  client.format === "toml" ? getStaticTOMLValue(parseTOML(text)) : parse(text, [], { allowTrailingComma: true });

function home(files = {}) {
  const folder = scratch(files);
  for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, folder);
  for (const name of ["XDG_CONFIG_HOME", "APPDATA", "CODEX_HOME", "GEMINI_CLI_HOME"]) vi.stubEnv(name, "");
  vi.spyOn(process, "cwd").mockReturnValue(folder);
  return folder;
}

function isSubsequence(part, whole) {
  let from = 0;
  return [...part].every((character) => {
    from = whole.indexOf(character, from) + 1;
    return from > 0;
  });
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each(CLIENTS)("$title gets a new file that holds its snippet", (client) => {
  const folder = home();
  register(client, "demo", "/srv/demo");
  const [[path, text], ...others] = Object.entries(contentsOf(folder));
  expect(path.endsWith(client.file.replace("~/", ""))).toBe(true);
  expect([text, others]).toEqual([`${snippetFor(client, "demo", serverFile)}\n`, []]);
  expect(read(client, text)[client.section].demo).toMatchObject(entry);
});

test.each([
  [gemini, "// nothing yet"],
  [gemini, "{}"],
  [gemini, '{"theme":"dark"}'],
  [gemini, '{\n\t"mcpServers": {\n\t\t"other": {"command": "x"} // mine, all mine\n\t}\n}\n'],
  [gemini, '\uFEFF{\r\n  /* ü */ "mcpServers": {\r\n    "other": {},\r\n  },\r\n}\r\n'],
  [gemini, '{"mcpServers": {"other": {}}, "mcpServers": { /* none */ }}'],
  [codex, '# mine\nmodel = "o3"'],
  [codex, '\uFEFF[mcp_servers.other]\r\ncommand = "x" # mine\r\n\r\n[tui]\r\nnote = """\r\n[mcp_servers.demo]"""\r\n'],
  [codex, 'mcp_servers.other.command = "x"\n'],
  [codex, 'mcp_servers = { other = { command = "x" } }\n'],
  [codex, "mcp_servers = {}\n"],
])("case %#: an entry is only inserted, once", (client, given) => {
  const text = added(client, given);
  const [before = {}, after] = [given, text].map((file) => read(client, file.replace("\uFEFF", "")));
  expect(after).toEqual({ ...before, [client.section]: { ...before[client.section], demo: entry } });
  expect(isSubsequence(given, text)).toBe(true);
  expect(text).not.toMatch(given.includes("\r") ? /[^\r]\n/ : /\r/);
  expect(added(client, text)).toBe(text);
});

test("a new entry is indented as its neighbours are", () => {
  expect(added(gemini, '{\n\t"mcpServers": {\n\t\t"a": {} // mine\n\t}\n}')).toBe(
    `{\n\t"mcpServers": {\n\t\t"a": {}, // mine\n\t\t"demo": {\n\t\t\t"command": "node",\n\t\t\t"args": [\n\t\t\t\t"${serverFile}"\n\t\t\t]\n\t\t}\n\t}\n}`,
  );
});

test.each([
  [gemini, '{"mcpServers": {"demo": {"command": "/opt/node", "args": ["--x", PATH], "trust": true /* mine */}}}'],
  [codex, '[mcp_servers."demo"]\nargs = [PATH] # mine\n[mcp_servers.demo.env]\nA = "b"\n'],
])("case %#: a moved server gets its new path and keeps the rest", (client, given) => {
  const old = JSON.stringify("C:\\old\\mcp-server\\dist\\server.mjs");
  expect(added(client, given.replace("PATH", old))).toBe(given.replace("PATH", `"${serverFile}"`));
});

test.each([
  [gemini, '{\n"a": 1\n"b": 2}', "line 3 is not valid JSON (comma expected)"],
  [gemini, "[]", "does not hold an object"],
  [gemini, '{"mcpServers": []}', '"mcpServers" is not an object'],
  [gemini, '{"mcpServers": {"demo": {"url": "https://example.com"}}}', 'another server in it is named "demo"'],
  [gemini, Buffer.from("\uFEFF{}", "utf16le"), "not UTF-8"],
  [codex, "a = 1\nb = ", "line 2 is not valid TOML"],
  [codex, "[[mcp_servers]]", '"mcp_servers" is not a table'],
  [codex, "[mcp_servers.demo]", 'another server in it is named "demo"'],
])("case %#: a file that cannot take the entry is untouched", (client, given, want) => {
  const path = client.file.replace("~/", "");
  const file = join(home({ [path]: "" }), path);
  writeFileSync(file, given);
  expect(() => register(client, "demo", "/srv/demo")).toThrow(want);
  expect(readFileSync(file)).toEqual(Buffer.from(given));
});

test("a linked, private file stays linked and private", () => {
  const folder = home({ "dotfiles/mcp.json": "{}" });
  const [link, target] = [join(folder, ".mcp.json"), join(folder, "dotfiles/mcp.json")];
  chmodSync(target, 0o600);
  symlinkSync(target, link);
  register(findClient("Claude Code"), "demo", "/srv/demo");
  expect([lstatSync(link).isSymbolicLink(), statSync(target).mode & 0o777]).toEqual([true, 0o600]);
  expect(readFileSync(target, "utf8")).toContain(serverFile);
});

test("any name and any folder are read back as they were given", async () => {
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  const property = fc.property(fc.constantFrom(...CLIENTS), text, text, (client, projectName, folder) => {
    const file = `/${folder}/mcp-server/dist/server.mjs`;
    const settings = read(client, withServer("", { client, projectName, serverFile: file }));
    expect(settings[client.section][serverKeyOf(projectName)].args).toEqual([file]);
  });
  await fc.assert(property, { seed: 7 });
});
