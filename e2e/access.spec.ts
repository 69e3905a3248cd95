import { ONBOARDING } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

test("builds, rearranges and downloads a workflow by keyboard alone", async ({ designer, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const choose = async (key: string, search: string) => {
    await press(key);
    await expect(page.getByRole("combobox", { name: "Search", exact: true })).toBeFocused();
    await page.keyboard.type(search);
    await press("Enter");
  };
  const command = (title: string) => choose("ControlOrMeta+k", title);

  await command("New project");
  await expect(page.getByText("No steps yet")).toBeVisible();
  await command("Settings of the workflow");
  await expect(designer.input("Name")).toBeFocused();
  await press("Tab");
  await page.keyboard.type("Counts things.");
  await press("F6");
  await expect(designer.trigger("Tool call")).toBeFocused();
  await choose("a", "users.list");
  await expect(designer.step("users_list")).toBeFocused();
  await choose("a", "channels.list");
  await expect(designer.step("channels_list")).toBeFocused();
  await press("ControlOrMeta+d");
  await expect(designer.step("channels_list_2")).toBeFocused();
  await press("Enter");
  await expect(designer.input("Id")).toBeFocused();

  await command("Step channels_list");
  await expect(designer.step("channels_list")).toBeFocused();
  await command("Link it to");
  await page.keyboard.type("_2");
  await press("Enter");
  expect((await designer.steps())[2].dependsOn).toEqual(["users_list", "channels_list"]);
  await press("Delete", "l");
  expect(await designer.steps()).toMatchObject([{ id: "users_list" }, { dependsOn: ["users_list"] }]);
  const [download] = await Promise.all([page.waitForEvent("download"), command("Download")]);
  expect(download.suggestedFilename()).toBe("my-server.zip");
});

test("meets nothing serious that axe knows, on any screen, in light or dark", async ({ designer, page }) => {
  test.setTimeout(240_000);
  const check = async (shown: ReturnType<typeof page.locator>) => {
    await expect(shown).toBeVisible();
    await designer.expectAccessible();
  };
  await designer.open(ONBOARDING);
  await check(designer.step("welcome"));
  await designer.step("welcome").click({ button: "right" });
  await check(page.getByRole("menu"));
  await page.getByRole("menuitem", { name: "Add a step" }).click();
  await check(page.getByRole("complementary", { name: "Palette" }));
  await designer.pick("rooms.delete");
  await page.getByRole("contentinfo").getByRole("button", { name: /error/ }).click();
  await check(designer.step("rooms_delete"));
  await designer.button("Undo").click();

  await page.keyboard.press("ControlOrMeta+k");
  await check(page.getByRole("dialog", { name: "Commands" }));
  await designer.pick("Download");
  await check(page.getByRole("dialog", { name: /Downloaded/ }));
  await page.keyboard.press("Escape");
  await designer.button("Try it").click();
  await check(page.getByRole("separator", { name: "Height of the run panel" }));
  await designer.button("YAML").click();
  await check(page.locator(".view-lines"));
  await designer.button("Server").click();
  await check(page.getByRole("main").getByText("README.md").first());
  await page.getByTitle("Start screen").click();
  await check(page.getByRole("region", { name: "Your projects" }));
  await designer.button("Tools from operations").click();
  await designer.pick("users.info");
  await check(designer.button("Add 1 tool"));
});
