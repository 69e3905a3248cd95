import { readdirSync, statSync, writeFileSync } from "node:fs";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setImmediate as settle } from "node:timers/promises";
import { expect, test } from "vitest";
import { credentialsFile, readStored } from "./credentials.ts";
import { login } from "./login.ts";
import { logout } from "./logout.ts";
import { openTerminal } from "./terminal.ts";
import { PASSWORD, scratchRoot, startWorkspace, TOKEN } from "./testing/fixtures.ts";

const BY_TOKEN = [TOKEN, "u1"];
const BY_PASSWORD = ["", "ann", PASSWORD, "123456"];

async function pipeIn(root, lines, env = {}) {
  const output = new PassThrough();
  await login(root, env, openTerminal(Readable.from([lines.join("\r\n")]), output));
  return text(output.end());
}

test.each([
  { given: BY_TOKEN, want: { authToken: TOKEN } },
  { given: BY_PASSWORD, want: { authToken: "session-token", isSession: true } },
])("$given is tried and stored for its owner alone", async ({ given, want }) => {
  const [root, { baseUrl }] = [scratchRoot(), await startWorkspace()];
  writeFileSync(credentialsFile(root), "older", { mode: 0o644 });
  const shown = await pipeIn(root, [`${baseUrl}/`, ...given]);
  expect(readStored(root)).toEqual({ baseUrl, userId: "u1", ...want });
  expect([readdirSync(root), statSync(credentialsFile(root)).mode & 0o777]).toEqual([[".credentials.json"], 0o600]);
  expect(shown).toContain("as ann");
  expect(shown).not.toMatch(/personal-token|session-token|pass word|123456/);
});

test.each([
  { given: ["wrong", "u1"], want: "refused that token" },
  { given: ["", "ann", "wrong"], want: "refused that username" },
  { given: ["", "ann", PASSWORD, "000000"], want: "refused that username" },
  { given: [TOKEN], want: "input ended" },
  { given: [TOKEN, " "], want: "User id was left empty" },
])("$given leaves the earlier login as it was", async ({ given, want }) => {
  const [root, { baseUrl }] = [scratchRoot(), await startWorkspace()];
  await pipeIn(root, ["", ...BY_TOKEN], { ROCKETCHAT_BASE_URL: baseUrl });
  await expect(pipeIn(root, [baseUrl, ...given])).rejects.toThrow(want);
  expect(readStored(root)).toMatchObject({ authToken: TOKEN });
});

test("it says when a variable would be used instead", async () => {
  const { baseUrl } = await startWorkspace();
  expect(await pipeIn(scratchRoot(), [baseUrl, ...BY_TOKEN], { ROCKETCHAT_AUTH_TOKEN: "x" })).toContain("comes first");
});

test.each([
  { how: "typed", given: ["plain\r", "hid", "den\r", "\u001b[Alast\r"] },
  { how: "pasted", given: ["plain\rhid", "den\r", "last\r"] },
])("a terminal does not show a secret that is $how", async ({ given }) => {
  const [input, output] = [Object.assign(new PassThrough(), { isTTY: true }), new PassThrough()];
  const { ask } = openTerminal(input, output);
  const answers = (async () => [await ask("A"), await ask("B", { secret: true }), await ask("C")])();
  for (const keys of given) await settle().then(() => input.write(keys));
  expect(await answers).toEqual(["plain", "hidden", "last"]);
  const shown = await text(output.end());
  expect(shown).toMatch(/plain.*last/s);
  expect(shown).not.toMatch(/hid|den/);
});

test.each([
  { what: "ends the session that login opened", given: BY_PASSWORD, want: /^The stored credentials are removed/ },
  { what: "keeps a personal token valid", given: BY_TOKEN, want: /^The stored credentials are removed/ },
  { what: "works without the workspace", given: BY_PASSWORD, isDown: true, want: /^The session may still be open/ },
])("logout $what", async ({ given, isDown, want }) => {
  const [root, workspace, said] = [scratchRoot(), await startWorkspace(), []];
  await pipeIn(root, [workspace.baseUrl, ...given]);
  if (isDown) workspace.close();
  for (const _ of [1, 2]) await logout(root, {}, (line) => said.push(line));
  expect([readdirSync(root), said[0], said.at(-1)]).toEqual([
    [],
    expect.stringMatching(want),
    "No credentials were stored.",
  ]);
  expect([...workspace.tokens]).toEqual(isDown ? [TOKEN, "session-token"] : [TOKEN]);
});
