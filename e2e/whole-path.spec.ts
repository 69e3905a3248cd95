import { exec } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import JSZip from "jszip";
import { ONBOARDING } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";
import { startPracticeServer } from "./testing/practice-server.ts";

const PROMPT = "When a new user is created, add them to channels by role, welcome them and post a first-day checklist.";

async function unzip(bytes: Buffer, folder: string) {
  for (const entry of (await JSZip.loadAsync(bytes)).file(/./)) {
    await mkdir(dirname(join(folder, entry.name)), { recursive: true });
    await writeFile(join(folder, entry.name), await entry.async("nodebuffer"));
  }
}

test("describes a job, edits the draft, downloads it, and the server does the edited job", async ({
  designer,
  page,
  model,
}) => {
  test.setTimeout(300_000);
  model.reply = ONBOARDING;
  await page.getByLabel("Describe the job").fill(PROMPT);
  await designer.button("Draft workflow").click();
  await designer.step("welcome").click();
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain(PROMPT);

  await designer.input("text").fill("Glad you are here, {{steps.person.result.name}}!");
  const { name, bytes } = await designer.download("Download");
  expect(name).toBe("onboarding.zip");
  await expect(page.getByRole("dialog")).toContainText("npm install");

  const folder = await mkdtemp(join(tmpdir(), "gantry-e2e-"));
  const workspace = await startPracticeServer();
  const client = new Client({ name: "e2e", version: "1" });
  try {
    await unzip(bytes, folder);
    const cwd = join(folder, "onboarding/mcp-server");
    await promisify(exec)("npm install --no-audit --no-fund --prefer-offline", { cwd });

    const { store } = workspace;
    const noor = store.addUser("noor", { name: "Noor Haddad", roles: ["user", "moderator"] });
    model.reply = "1. Say hello";
    const env = { ...workspace.env, ...model.env };
    await client.connect(new StdioClientTransport({ command: process.execPath, args: ["dist/server.mjs"], cwd, env }));
    const result = await client.callTool({ name: "onboard_user", arguments: { username: "noor", buddy: "bob" } });

    expect(JSON.parse(result.content[0].text)).toEqual({
      status: "ok",
      output: { room: "onboarding-noor", joined: ["#general", "#announcements", "#mod-team"] },
    });
    const rooms = [...store.rooms].filter(({ members }) => members.has(noor));
    const messages = Object.fromEntries(
      rooms.map((room) => [room.name ?? "direct", store.messagesIn(room).map(({ msg }) => msg)]),
    );
    expect(messages).toEqual({
      general: expect.anything(),
      announcements: expect.anything(),
      "mod-team": expect.anything(),
      direct: ["Glad you are here, Noor Haddad!"],
      "onboarding-noor": ["1. Say hello"],
    });
  } finally {
    await client.close();
    workspace.close();
    await rm(folder, { recursive: true });
  }
});
