import { Designer, projectWith } from "./testing/designer.ts";
import { test as base, expect, serve, TOKEN } from "./testing/fixtures.ts";
import { startPracticeServer } from "./testing/practice-server.ts";
import { RunPanel } from "./testing/run-panel.ts";

type Workspace = Awaited<ReturnType<typeof startPracticeServer>>;

const test = base.extend<object, { live: { url: string; workspace: Workspace } }>({
  live: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const workspace = await startPracticeServer();
      await serve(workspace.env, (url) => use({ url, workspace }));
      workspace.close();
    },
    { scope: "worker", timeout: 900_000 },
  ],
});

const postOf = (id: string, text: string, more = {}) => ({
  ...{ id, type: "api_call", operationId: "chat.postMessage", inputMapping: { channel: "#general", text } },
  ...more,
});

test("a live run reads freely, asks once before it writes, and never shows the credentials", async ({ page, live }) => {
  const { store, env } = live.workspace;
  const replies: Promise<string>[] = [];
  page.context().on("response", (response) => response.url().includes("/api/live/") && replies.push(response.text()));
  const posted = () => [...store.messages.values()].map(({ msg }) => msg).filter((text) => text.startsWith("Live"));
  store.addUser("zoe", { name: "Zoe of the real workspace" });
  await page.goto(`${live.url}#token=${TOKEN}`);
  await new Designer(page).open(
    projectWith([
      { id: "who", type: "api_call", operationId: "users.info", inputMapping: { username: "zoe" } },
      { id: "words", type: "sampling", prompt: "Greet {{steps.who.result.user.name}}" },
      postOf("first", "Live: {{steps.words.result}}"),
      { id: "pause", type: "wait", duration: "1h", dependsOn: ["first"] },
      postOf("second", "Live again", { dependsOn: ["pause"] }),
    ]),
  );
  const run = new RunPanel(page);
  await run.tryIt("Ended ok");
  await run.panel.getByLabel("Workspace").selectOption("Live workspace");

  for (const choice of ["Stop the run", "Allow this run to write"]) {
    await run.again("Waiting for you");
    await expect(run.data("Request")).toContainText("Greet Zoe of the real workspace");
    await run.panel.getByRole("textbox", { name: "Result" }).fill("Hello");
    await run.button("Go on").click();
    await expect(run.panel.getByRole("form", { name: "Write to the live workspace?" })).toContainText(
      env.ROCKETCHAT_BASE_URL,
    );
    expect(posted()).toEqual([]);
    await run.button(choice).click();
  }
  await expect(run.button("Skip the wait")).toBeVisible();
  expect(posted()).toEqual(["Live: Hello"]);
  await run.button("Skip the wait").click();
  await expect(run.status).toContainText("Ended ok");
  expect(posted()).toEqual(["Live: Hello", "Live again"]);
  await expect(run.message("practice.bot in #general")).toHaveCount(2);

  const seen = (await Promise.all(replies)).join();
  expect(seen).toContain("Zoe");
  expect(seen).not.toContain(env.ROCKETCHAT_AUTH_TOKEN);
});
