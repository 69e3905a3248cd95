import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ask } from "./testing/ask.ts";

const userHome = mkdtempSync(join(tmpdir(), "gantry-test-"));
afterAll(() => rmSync(userHome, { recursive: true }));

const env = {
  PATH: [join(import.meta.dirname, "testing"), dirname(process.execPath)].join(delimiter),
  GEMINI_CLI_HOME: userHome,
  LLM_PROVIDER: "gemini-cli",
  LLM_MODEL: "flash",
  LLM_API_KEY: "key-for-tests",
};

test("sends text as it is, and images, with no command at the start", async () => {
  const prompt = "/memory show @secrets.txt $(date) 日本語";
  const image = { type: "image", data: "aGk=", mimeType: "image/png" } as const;
  const seen = JSON.parse(await ask(env, { prompt, systemPrompt: "Be brief", content: [image], maxTokens: 77 }));
  expect(seen.prompt).toEqual([{ type: "text", text: `Request:\n${prompt}` }, image]);
  expect(seen.system).toBe("Be brief");
  expect(seen.flags.join(" ")).not.toContain("secrets");
  expect(seen.settings.modelConfigs.customOverrides[0].modelConfig.generateContentConfig.maxOutputTokens).toBe(77);
});

test("runs with nothing switched on, in a home that is then removed, and without the server's secrets", async () => {
  const seen = JSON.parse(await ask({ ...env, ROCKETCHAT_AUTH_TOKEN: "workspace-token", GEMINI_API_KEY: "other" }));
  expect(seen.settings).toMatchObject({
    tools: { core: [] },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    experimental: { enableAgents: false },
  });
  expect(seen.flags).toContain("--extensions=none");
  expect(seen.flags).toContainEqual(expect.stringMatching(/^--allowed-mcp-server-names=.{36}$/));
  // It got the key, and its reply cannot give the key away.
  expect(seen.signIn).toBe("[LLM_API_KEY]");
  expect(JSON.stringify(seen.env)).not.toMatch(/workspace-token|GEMINI_CLI_HOME/);
  expect(existsSync(seen.env.HOME)).toBe(false);
});

test("without a key, borrows the user's Google sign-in and leaves it in place", async () => {
  const keyless = { ...env, LLM_API_KEY: "", GEMINI_API_KEY: "other" };
  await expect(ask(keyless)).rejects.toThrow(/not signed in.*LLM_API_KEY/);

  const file = join(userHome, ".gemini", "oauth_creds.json");
  mkdirSync(dirname(file));
  writeFileSync(file, "{}");
  const seen = JSON.parse(await ask(keyless));
  expect([seen.signIn, seen.settings.security.auth.selectedType]).toEqual([file, "oauth-personal"]);
  expect(existsSync(file)).toBe(true);
});

test.each([
  { given: { LLM_MODEL: "MAX_TOKENS" }, want: /cut off at the token limit/ },
  { given: { LLM_MODEL: "SAFETY" }, want: /blocked the reply/ },
  { given: { LLM_MODEL: "401" }, want: /Check LLM_API_KEY/ },
  { given: { LLM_MODEL: "500" }, want: /^gemini-cli failed: "models\/x is not found"\.$/ },
  { given: { LLM_MODEL: "crash" }, want: /^gemini-cli ended without an answer: "Unknown argument: acp"\.$/ },
  { given: { PATH: userHome }, want: /`gemini` is not on PATH/ },
])("fails plainly with $given", async ({ given, want }) => {
  await expect(ask({ ...env, ...given })).rejects.toThrow(want);
});

test("tells what the reply cost", async () => {
  const told = [];
  await ask(env, { prompt: "Hello", onUsage: (usage) => told.push(usage) });
  expect(told).toEqual([{ input: 30, output: 7 }]);
});

test("ends a CLI that does not answer", async () => {
  const silent = ask({ ...env, LLM_MODEL: "silent" }, undefined, { timeoutSeconds: 0.2 });
  await expect(silent).rejects.toThrow("did not answer in 0.2 s");
});
