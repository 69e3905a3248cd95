import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { connector } from "./connect.ts";
import { credentialsFile, findCredentials, store } from "./credentials.ts";
import { scratchRoot, startWorkspace, TOKEN } from "./testing/fixtures.ts";

const stored = { baseUrl: "https://a.example.com/chat", authToken: TOKEN, userId: "u1" };
const envOf = ([ROCKETCHAT_BASE_URL, ROCKETCHAT_AUTH_TOKEN, ROCKETCHAT_USER_ID]) => ({
  ROCKETCHAT_BASE_URL,
  ROCKETCHAT_AUTH_TOKEN,
  ROCKETCHAT_USER_ID,
});

function findBeside(given) {
  const root = scratchRoot();
  store(root, stored);
  return findCredentials(root, envOf(given));
}

test.each([
  { given: ["", "", ""], want: stored },
  { given: ["https://A.example.com/chat/"], want: stored },
  { given: ["https://b.example.com", " other\n", "u2"], want: { authToken: "other", userId: "u2" } },
])("with the variables $given beside a login", ({ given, want }) => {
  expect(findBeside(given)).toMatchObject(want);
});

test.each([
  { given: ["https://b.example.com"], want: /Set ROCKETCHAT_AUTH_TOKEN and ROCKETCHAT_USER_ID, .*another workspace/ },
  { given: ["http://a.example.com/chat"], want: /another workspace/ },
  { given: ["https://a.example.com"], want: /another workspace/ },
  { given: ["", "", "u2"], want: /another user/ },
  { given: ["", "other", "u1"], want: /Set ROCKETCHAT_BASE_URL, or remove/ },
])("the variables $given are not mixed with a login", ({ given, want }) => {
  expect(() => findBeside(given)).toThrow(want);
});

test("a damaged file is not quoted", () => {
  const root = scratchRoot();
  writeFileSync(credentialsFile(root), `{"authToken": ${TOKEN}`);
  expect(() => findCredentials(root, {})).toThrow(
    /^The stored credentials in \S+ cannot be read. Run `npm run login` again.$/,
  );
});

test("a running server follows a login and a logout", async () => {
  const [root, { baseUrl }] = [scratchRoot(), await startWorkspace()];
  const openWorkspace = connector({})(root, {});
  const open = () => openWorkspace(new AbortController().signal);
  const none = /no Rocket.Chat credentials.*_BASE_URL, .*_AUTH_TOKEN, and .*_USER_ID, or run `npm run login`/;
  expect(open).toThrow(none);
  store(root, { ...stored, baseUrl, authToken: "stale" });
  await expect(open().self()).rejects.toThrow("401");
  store(root, { ...stored, baseUrl });
  expect(await open().self()).toMatchObject({ username: "ann" });
  rmSync(credentialsFile(root));
  expect(open).toThrow(none);
});
