import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

test("an admin reads the generated files and the permissions before downloading", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.button("Server").click();
  const file = page.getByRole("region", { name: "File", exact: true });
  await expect(file).toContainText('operationId: "anyRoom.invite"');
  await page.getByTitle("README.md", { exact: true }).click();
  await expect(file).toContainText("# onboarding");

  const permissions = page.getByRole("region", { name: "Permissions" });
  await expect(permissions.getByRole("listitem").filter({ hasText: "groups.create" })).toContainText("create-p");
  await expect(permissions).toContainText("networking");
  await expect(page.getByRole("listitem", { name: "This server" })).toContainText("2 tools,");
  await designer.expectAccessible();
});

test("the token meter counts this server's tools, beside a tool for every endpoint", async ({ designer, page }) => {
  const description = "Grüße, and <|endoftext|>.";
  await designer.open(projectWith([{ id: "me", type: "api_call", operationId: "me" }], { description }));
  await designer.button("Server").click();
  const inputSchema = { type: "object", properties: {} };
  const list = [{ name: "job", description, inputSchema, annotations: { readOnlyHint: true } }];
  const tokens = countTokens(JSON.stringify(list), { disallowedSpecial: new Set() });
  await expect(page.getByRole("listitem", { name: "This server" })).toContainText(`1 tool, ${tokens} tokens`);
  await expect(page.getByRole("listitem", { name: "A tool for every endpoint" })).toContainText(
    /\d{3} tools, \d+,\d{3} tokens/,
  );
});

test("a project with errors has no server to show", async ({ designer, page }) => {
  await designer.open(projectWith([{ id: "a", type: "api_call", operationId: "chat.postMesage" }]));
  await designer.button("Server").click();
  await expect(page.getByRole("main").getByRole("alert")).toContainText("chat.postMesage");
});
