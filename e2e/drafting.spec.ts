import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, TOKEN, test } from "./testing/fixtures.ts";

const SMALL = projectWith([{ id: "me", type: "api_call", operationId: "me" }]);

test("watches a draft's stages, and cancels it", async ({ designer, page, model }) => {
  model.reply = null;
  const before = model.requests.length;
  await page.getByLabel("Describe the job").fill("Welcome new users");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Drafting" }).getByRole("listitem")).toHaveCount(2);
  await expect.poll(() => model.requests.length).toBe(before + 1);

  await designer.button("Cancel").click();
  await model.requests.at(-1)?.closed;
  await expect(page.getByRole("list", { name: "Drafting" })).toBeHidden();
  await expect(page.getByLabel("Describe the job")).toHaveValue("Welcome new users");
});

test("changes the open project with a prompt, and undoes that", async ({ designer, page, model }) => {
  model.reply = ONBOARDING;
  await designer.open(SMALL);
  await page.getByLabel("Describe a change").fill("Onboard people instead");
  await designer.button("Change").click();
  await expect(designer.step("welcome")).toBeVisible();
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain("A job.");

  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await expect(designer.step("me")).toBeVisible();
  expect(await designer.text()).toBe(SMALL);
});

test("is told why a draft failed, and keeps the prompt", async ({ designer, page, model }) => {
  model.reply = projectWith([{ id: "a", type: "api_call", operationId: "no.suchThing" }]);
  await page.getByLabel("Describe the job").fill("Do the impossible");
  await designer.button("Draft workflow").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("no.suchThing");
  await expect(page.getByLabel("Describe the job")).toHaveValue("Do the impossible");
});

test("is asked for the token when the browser has none", async ({ designer, page, model }) => {
  model.reply = ONBOARDING;
  await expect(page).not.toHaveURL(/token/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByLabel("Describe the job").fill("Welcome new users");
  await designer.button("Draft workflow").click();
  await page.getByLabel("Token", { exact: true }).fill("a typo");
  await designer.button("Continue").click();
  await expect(page.getByRole("dialog")).toContainText("refused");
  await page.getByLabel("Token", { exact: true }).fill(TOKEN);
  await designer.button("Continue").click();
  await expect(designer.step("welcome")).toBeVisible();
});

test("gets a search result when no model is configured", async ({ designer, page, urlWithoutModel }) => {
  await page.goto(urlWithoutModel);
  await page.getByLabel("Describe the job").fill("Archive a channel");
  await designer.button("Draft workflow").click();
  const result = page.getByRole("region", { name: "Search result" });
  await expect(result).toContainText("not a draft");
  await expect(result).toContainText("LLM_PROVIDER");

  await result
    .getByRole("button", { name: /^Add .*\.archive as a step/ })
    .first()
    .click();
  await expect(designer.field("Operation")).toContainText(".archive");
  await designer.button("Open the example").click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("my-server");
});
