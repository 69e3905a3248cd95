import { parse } from "yaml";
import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const SMALL = projectWith([{ id: "me", type: "api_call", operationId: "me" }]);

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

test("is shown the commands and each client's snippet after a download", async ({ designer, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await designer.open(ONBOARDING);
  await designer.download("Download");
  const dialog = page.getByRole("dialog", { name: "Downloaded onboarding.zip" });
  await designer.button("Codex").click();
  await expect(dialog).toContainText(/npm run login.*--register codex.*\[mcp_servers\.onboarding\].*--http.*rc-app/s);
  await designer.button("VS Code").click();
  await designer.button("Copy the snippet").click();
  const { servers } = JSON.parse(await page.evaluate(() => navigator.clipboard.readText()));
  expect(servers.onboarding.args).toEqual(["/path/to/onboarding/mcp-server/dist/server.mjs"]);
});

test("imports the three outside formats", async ({ designer, page }) => {
  const steps = [{ id: "who", type: "api_call", operationId: "me" }];
  const workflows = [{ name: "job", description: "A job.", steps }];
  await designer.chooseFile("bot.json", JSON.stringify({ projectName: "bot", description: "A bot.", workflows }));
  await expect(designer.step("who")).toBeVisible();
  await expect(page.getByText("Imported from mcpGenerator JSON")).toBeVisible();

  await designer.chooseFile(
    "bot.dsl",
    "PROJECT bot\nWORKFLOW job\nDESCRIPTION A job.\nSTEP one : transform\nEXPRESSION 1\n",
  );
  await expect(designer.step("one")).toBeVisible();

  const mcpgen =
    "server: {name: bot, version: 1.0.0}\ntools: [{name: add, description: Adds., input_schema: schemas/add.json}]";
  await designer.chooseFile("mcpgen.yaml", mcpgen);
  await expect(page.getByText("It needs the file")).toContainText("schemas/add.json");
  const files = Object.entries({ "add.json": '{"type": "object", "required": ["amount"]}', "mcpgen.yaml": mcpgen });
  await page
    .locator("input[type=file]")
    .setInputFiles(files.map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })));
  await expect(page.getByText("Imported from mcpgen YAML")).toBeVisible();
  expect(await designer.steps()).toMatchObject([{ type: "handler" }]);
  expect(await designer.text()).toContain("amount");
});
