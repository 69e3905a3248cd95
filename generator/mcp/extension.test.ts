import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { expect, test } from "vitest";
import extension from "../../gemini-extension.json";
import { name, version } from "../../package.json";
import { root } from "../testing/spawn.ts";

// `gemini extensions validate` passes broken files.
const command = (path) => getStaticTOMLValue(parseTOML(readFileSync(join(root, `commands/${path}.toml`), "utf8")));

test("the extension is this package, and starts a file that exists", () => {
  expect(extension).toMatchObject({ name, version });
  const [script] = extension.mcpServers.gantry.args;
  expect(existsSync(script.replace("${extensionPath}", root).replaceAll("${/}", "/"))).toBe(true);
});

test("the two names for generating are one command", () => {
  expect(command("mcp/generate")).toEqual(command("generator/generate"));
});

test.each(["mcp/generate", "mcp/serve"])("%s passes on the request, and runs and reads nothing by itself", (path) => {
  const { prompt } = command(path);
  expect(prompt).toMatch(/\{\{args\}\}.*npm run login/s);
  expect(prompt).not.toMatch(/[!@]\{/);
});
