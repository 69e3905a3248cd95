import { parse } from "yaml";
import { Designer, ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const SMALL = projectWith([{ id: "me", type: "api_call", operationId: "me" }]);

test("finds an edited example again after a reload", async ({ designer, page }) => {
  await page.getByRole("button", { name: "Onboard a new user" }).click();
  await designer.step("welcome").click();
  await designer.input("Label").fill("Say hello");
  await page.reload();
  await expect(designer.step("welcome")).toContainText("Say hello");
  expect((await designer.project()).appId).toMatch(/^[\da-f-]{36}$/);
  await expect(page.getByText("No problems")).toBeVisible();
});

test("chooses between two tabs' versions", async ({ designer, page, context }) => {
  await designer.open(SMALL);
  const other = new Designer(await context.newPage());
  await other.page.goto(page.url());
  await other.input("Description").fill("From the other tab.");
  await expect(page.getByText("Another tab has changed")).toBeVisible();
  await designer.input("Description").fill("From this tab.");
  expect(await designer.text()).toContain("From the other tab.");

  await designer.button("Load the other tab's version").click();
  await expect(designer.input("Description")).toHaveValue("From the other tab.");
  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expect(designer.input("Description")).toHaveValue("From this tab.");
});

test("is told when the browser cannot save, and saves the file instead", async ({ designer, page }) => {
  await designer.open(SMALL);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await designer.input("Description").fill("Unsaved.");
  await expect(page.getByText("storage is full")).toBeVisible();
  expect(String((await designer.download("Save gantry.yaml")).bytes)).toContain("Unsaved.");
});

test("saves the YAML, opens JSON, and opens a downloaded zip", async ({ designer, page }) => {
  await designer.open(`\uFEFF${ONBOARDING.replaceAll("\n", "\r\n")}`);
  expect(await designer.download("Save YAML")).toEqual({ name: "gantry.yaml", bytes: Buffer.from(ONBOARDING) });
  const zip = await designer.download("Download");
  await page.keyboard.press("Escape");

  await designer.chooseFile("small.json", JSON.stringify(parse(SMALL)));
  await expect(designer.step("me")).toBeVisible();
  await designer.chooseFile(zip.name, zip.bytes);
  await expect(designer.step("welcome")).toBeVisible();
  expect(await designer.text()).toBe(ONBOARDING);
});

test("keeps the open project when a file is unreadable", async ({ designer, page }) => {
  await designer.open(SMALL);
  await designer.chooseFile("damaged.zip", "no zip");
  await expect(page.getByText("It is not a zip")).toBeVisible();
  await designer.chooseFile("bad.yaml", "format: 1\nname: a\nname: b\n");
  await expect(page.getByText(/bad.yaml was not opened. Line 3/)).toBeVisible();
  expect(await designer.text()).toBe(SMALL);
});

test("mends a project of the wrong shape in the YAML view", async ({ designer, page }) => {
  await designer.open(SMALL.replace("type: api_call", "type: api_cal"));
  await expect(page.getByText("cannot be drawn yet")).toBeVisible();
  await page.getByRole("button", { name: /api_cal.*line 8/ }).click();
  await expect(page.locator(".squiggly-error")).toHaveCount(1);
  await page.keyboard.press("End");
  await page.keyboard.type("l");
  await expect(page.locator(".squiggly-error")).toHaveCount(0);
  await designer.button("Canvas").click();
  await expect(designer.step("me")).toBeVisible();
});

test("is shown the errors instead of a download", async ({ designer, page }) => {
  await designer.open(ONBOARDING.replace("users.info", "users.infos"));
  await designer.button("Download").click();
  await page
    .getByRole("dialog", { name: "Nothing was downloaded" })
    .getByRole("button", { name: /users\.infos.*› person/ })
    .click();
  await expect(designer.button("Operation: users.infos")).toBeFocused();
});

test("finds a replaced project after a reload, and deletes another", async ({ designer, page }) => {
  await designer.open(SMALL);
  await page.getByTitle("Start screen").click();
  await page.getByRole("button", { name: "Onboard a new user" }).click();
  await expect(designer.step("welcome")).toBeVisible();
  await page.reload();
  await page.getByTitle("Start screen").click();
  await page.getByRole("button", { name: /^sample A job/ }).click();
  await expect(designer.step("me")).toBeVisible();
  expect(await designer.text()).toBe(SMALL);

  await page.getByTitle("Start screen").click();
  await designer.button("Delete onboarding").click();
  await expect(page.getByRole("region", { name: "Recent projects" })).toBeHidden();
});

test("loses no typing in a long project to a reload or a save, nor a prompt", async ({ designer, page }) => {
  await designer.open(`${SMALL}${"# A comment that makes the text long.\n".repeat(500)}`);
  await page.getByLabel("Describe a change").fill("Half a thought");
  await designer.input("Description").clear();
  await page.keyboard.type("Before the reload");
  await page.reload();
  await expect(designer.input("Description")).toHaveValue("Before the reload");
  await expect(page.getByLabel("Describe a change")).toHaveValue("Half a thought");

  await designer.input("Description").fill("Before the save");
  expect(String((await designer.download("Save YAML")).bytes)).toContain("description: Before the save\n");
  await designer.input("Description").clear();
  await expect(designer.field("Description").getByRole("img", { name: "error" })).toBeVisible();
});

// Without the `designer` fixture, for which the crash would be a fault.
test("saves the project from the crash screen, and reloads", async ({ page, urlWithModel }) => {
  const designer = new Designer(page);
  await page.goto(urlWithModel);
  await designer.open(SMALL);
  await page.route("**/*.js", (route) => route.abort());
  await designer.button("YAML").click();
  await expect(page.getByText("The designer stopped")).toBeVisible();
  expect(String((await designer.download("Save gantry.yaml")).bytes)).toBe(SMALL);
  await page.unrouteAll();
  await designer.button("Reload").click();
  await expect(designer.step("me")).toBeVisible();
});
