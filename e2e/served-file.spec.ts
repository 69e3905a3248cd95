import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Designer, projectWith, value } from "./testing/designer.ts";
import { expect, serve, TOKEN, test } from "./testing/fixtures.ts";

const TEXT = `# Kept in git.\n${projectWith([value("a")])}`;

// Without the `designer` fixture, for which a refused write would be a fault.
test("edits a file in place, follows outside changes, and overwrites none unasked", async ({ page }) => {
  test.setTimeout(300_000);
  const folder = await mkdtemp(join(tmpdir(), "gantry-e2e-"));
  const file = join(folder, "bot.yaml");
  const onDisk = () => readFile(file, "utf8");
  const described = (description: string) => TEXT.replace("A job.", description);
  await writeFile(file, TEXT);
  const designer = new Designer(page);
  const description = designer.input("Description");

  async function work(url: string) {
    await page.goto(url);
    await page.getByLabel("Token", { exact: true }).fill(TOKEN);
    await designer.button("Continue").click();
    await description.clear();
    await page.keyboard.type("Typed here.");
    await expect.poll(onDisk).toBe(described("Typed here."));
    await expect(page.getByText("Saved to bot.yaml")).toBeVisible();

    await writeFile(file, described("From an editor."));
    await expect(description).toHaveValue("From an editor.");

    await page.route("**/api/file", (route) => route.abort());
    await description.fill("While it was away.");
    await expect(page.getByText("bot.yaml is not being saved")).toBeVisible();
    await writeFile(file, described("From git."));
    await page.unrouteAll();
    await expect(page.getByText("bot.yaml was changed outside this tab")).toBeVisible();
    await designer.expectAccessible();
    expect(await onDisk()).toBe(described("From git."));

    await designer.button("Keep this version").click();
    await expect.poll(onDisk).toBe(described("While it was away."));
    await page.getByTitle("Start screen").click();
    await page.getByRole("link", { name: /From git\./ }).click();
    await description.fill("Only in the browser.");
    await page.goto(url);
    await expect(description).toHaveValue("While it was away.");
  }

  await serve({}, work, [file]).finally(() => rm(folder, { recursive: true }));
});
