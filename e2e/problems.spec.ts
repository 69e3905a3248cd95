import { ONBOARDING, projectWith, value } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

test("fixes one problem from the list and one at its field, each by one click", async ({ designer, page }) => {
  await designer.open(ONBOARDING.replace("users.info", "users.infos").replace("    members:", "    membres:"));
  await page.getByRole("button", { name: "2 errors" }).click();
  await designer.expectAccessible();
  await page
    .getByRole("list", { name: "Problems" })
    .getByRole("button", { name: /^Fix:.*users\.infos/ })
    .click();
  await designer.step("create_room").click();
  await designer.field("membres").getByRole("button", { name: /^Fix/ }).click();
  await expect(page.getByText("No problems")).toBeVisible();
  expect(await designer.text()).toBe(ONBOARDING);
});

test("goes from problem to problem by F8, into code, a folded field and a trigger", async ({ designer, page }) => {
  await designer.open(
    projectWith([value("code", { expression: "nothing" })], {
      triggers: [{ type: "schedule", cron: "never", timeZone: "UTC" }],
      state: { key: "all", default: 0, ttl: "soon" },
    }),
  );
  for (const input of [
    designer.field("Expression").getByRole("textbox"),
    designer.input("Cron line"),
    designer.input("Forget it after"),
  ]) {
    await page.keyboard.press("F8");
    await expect(input).toBeFocused();
  }
});

test("at 200 steps, a problem follows a keystroke without waiting for a pause", async ({ designer, page }) => {
  const steps = Array.from({ length: 200 }, (_, n) =>
    value(`step${n}`, { expression: n ? `steps.step${n - 1}.result` : "1" }),
  );
  await page.clock.install();
  await designer.open(projectWith(steps));
  await designer.input("Description").click();
  // With the clock stopped, no timer can be what starts the check.
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await designer.input("Description").clear();
  await expect(designer.field("Description").getByRole("img", { name: "error" })).toBeVisible();
  await expect(page.getByText("Saving…")).toBeVisible();
});

test("a page that has lost its server still reports a fault of shape", async ({ designer, page, context }) => {
  await designer.open(projectWith([value("one")]));
  await expect(page.getByText("No problems")).toBeVisible();
  await designer.input("Description").click();
  await context.route("**/_next/**", (route) => route.abort());
  await designer.input("Description").clear();
  await expect(designer.field("Description").getByRole("img", { name: "error" })).toBeVisible();
});
