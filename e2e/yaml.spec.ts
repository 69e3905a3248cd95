import { ONBOARDING } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

async function showYaml(designer) {
  await designer.button("YAML").click();
  await expect(designer.page.getByRole("textbox", { name: /^gantry\.yaml/ })).toBeFocused();
}

test("edits a step in the text and in its form by turns, and the comments stay", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("welcome").click();
  await showYaml(designer);
  await page.keyboard.press("End");
  await page.keyboard.type(" # Be kind");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("End");
  await page.keyboard.type("\nafterSkipped: true");

  await designer.button("Canvas").click();
  await expect(designer.input("Run even if an earlier step was skipped")).toBeChecked();
  await designer.addByName("Id", "greet");
  await showYaml(designer);
  await expect(page.getByRole("code")).toContainText("id: greet # Be kind");
  expect(await designer.text()).toContain("# Someone who signs up alone");
  await designer.expectAccessible();
});

test("completes a template in the text, fixes a problem there, and undoes in place", async ({ designer, page }) => {
  await designer.open(ONBOARDING.replace("users.info", "users.infos"));
  await showYaml(designer);
  await page.keyboard.press("F8");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+.");
  await page.getByRole("option", { name: /^Fix:/ }).waitFor();
  await page.keyboard.press("Enter");
  await expect(page.getByText("No problems")).toBeVisible();

  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("forEach: x{{params");
  await page.keyboard.type(".bud");
  await expect(page.getByRole("listbox", { name: "Suggest" })).toContainText(/buddy\s*text/);
  await page.keyboard.press("Enter");
  await expect.poll(() => designer.text()).toContain("forEach: x{{params.buddy");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.type("# here");
  expect(await designer.text()).toMatch(/operationId: users\.info\n +# here\n/);
});

test("keeps Windows line ends while the text is edited, and lets the keyboard leave", async ({ designer, page }) => {
  const text = ONBOARDING.replaceAll("\n", "\r\n");
  await designer.open(text);
  const opened = await designer.text();
  await showYaml(designer);
  await page.keyboard.type("# ");
  expect(await designer.text()).toBe(`# ${opened}`);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("textbox", { name: /^gantry\.yaml/ })).not.toBeFocused();
});
