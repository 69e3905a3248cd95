import { Designer, projectWith, value } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const SMALL = projectWith([{ id: "me", type: "api_call", operationId: "me" }]);

function fillStorage() {
  Storage.prototype.setItem = () => {
    throw new DOMException("Full", "QuotaExceededError");
  };
}

test("keeps several projects, goes between them, and deletes one", async ({ designer, page }) => {
  const projects = page.getByRole("region", { name: "Your projects" }).getByRole("link");
  await designer.open(SMALL);
  await page.getByTitle("Start screen").click();
  await page.getByRole("button", { name: "Onboard a new user" }).click();
  await designer.step("welcome").click();
  await expect(designer.button("Undo")).toBeDisabled();
  await designer.input("Label").fill("Say hello");
  await page.reload();
  await expect(designer.step("welcome")).toContainText("Say hello");
  expect((await designer.project()).appId).toMatch(/^[\da-f-]{36}$/);

  await page.goBack();
  await expect(projects).toHaveText([/^onboarding/, /^sampleA job/]);
  await projects.last().click();
  await expect(designer.step("me")).toBeVisible();
  await page.getByTitle("Start screen").click();
  await designer.button("Delete sample").click();
  await expect(projects).toHaveText([/^onboarding/]);
  await designer.button("Undo").click();
  await designer.button("Delete onboarding").click();
  await page.reload();
  await expect(projects).toHaveText([/^sample/]);
});

test("finds a draft that is not even YAML again after a reload", async ({ designer, page }) => {
  await designer.open(SMALL);
  await designer.button("YAML").click();
  await page.locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.insertText("half: a: thought");
  await page.reload();
  await expect(page.getByText("cannot be drawn yet")).toBeVisible();
  expect(await designer.text()).toBe(`${SMALL}half: a: thought`);
});

test("follows another tab, and chooses when both have changed", async ({ designer, page, context }) => {
  await designer.open(SMALL);
  const other = new Designer(await context.newPage());
  await other.page.goto(page.url());
  await other.input("Description").fill("From the other tab.");
  await expect(designer.input("Description")).toHaveValue("From the other tab.");

  // A tab holds a change of its own only while it cannot save.
  await page.evaluate(fillStorage);
  await designer.input("Description").fill("From this tab.");
  await other.input("Description").fill("The other tab again.");
  await expect(page.getByText("Another tab has changed")).toBeVisible();
  await expect(designer.input("Description")).toHaveValue("From this tab.");
  await designer.button("Load their version").click();
  await expect(designer.input("Description")).toHaveValue("The other tab again.");
  await page.getByTitle("Start screen").click();
  await expect(page.getByRole("link", { name: /From this tab\..*not saved/ })).toBeVisible();
});

test("is told at once when the storage is full, and saves the file instead", async ({ designer, page }) => {
  await designer.open(SMALL);
  await page.evaluate(fillStorage);
  await designer.input("Description").fill("Unsaved.");
  await expect(page.getByText("storage is full")).toBeVisible();
  expect(String((await designer.download("Save gantry.yaml")).bytes)).toContain("Unsaved.");
});

test("is told at once when the storage is blocked, and works on", async ({ designer, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await page.reload();
  await designer.button("Blank project").click();
  await expect(page.getByText("storage is full or turned off")).toBeVisible();
  await designer.addStep("users.info");
  await expect(designer.step("users_info")).toBeVisible();
});

test("loses no step to Undo or Backspace in a field, or to Backspace after it", async ({ designer, page }) => {
  await designer.open(projectWith([value("a")]));
  await designer.addStep("users.info");
  await designer.input("Label").fill("Who");
  for (const key of ["ControlOrMeta+z", "ControlOrMeta+z", "Backspace", "Delete", "ControlOrMeta+Backspace"]) {
    await page.keyboard.press(key);
  }
  await expect(designer.input("Label")).toHaveValue("");
  await designer.step("users_info").click();
  await page.keyboard.press("Backspace");
  expect(await designer.steps()).toHaveLength(2);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await designer.steps()).toEqual([value("a")]);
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
