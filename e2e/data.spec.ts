import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const datum = (page, expression: string) =>
  page.getByRole("treeitem", { name: new RegExp(`^${RegExp.escape(expression)}:`) });

test("maps data to fields by a click, by a drag and by the keyboard", async ({ designer, page }) => {
  await designer.open(
    projectWith([
      { id: "who", type: "api_call", operationId: "me" },
      { id: "it", type: "api_call", operationId: "channels.create", inputMapping: { readOnly: true, members: [] } },
      { id: "later", type: "transform", expression: "steps.it.result" },
    ]),
  );
  await designer.step("it").click();
  await expect(datum(page, "steps.who.result")).toBeVisible();
  await expect(datum(page, "steps.later.result")).toBeHidden();
  await datum(page, "steps.who.result.username").click();
  await page.keyboard.type("-of-");
  await page.keyboard.press("ControlOrMeta+i");
  await page.keyboard.type("who _id");
  await page.keyboard.press("Enter");
  await expect(designer.input("name")).toBeFocused();

  await datum(page, "steps.who.result.active").dragTo(designer.input("readOnly"));
  await datum(page, "steps.who.result.roles").dragTo(designer.button("Add an item"));
  expect((await designer.steps())[1].inputMapping).toEqual({
    name: "{{steps.who.result.username}}-of-{{steps.who.result._id}}",
    readOnly: "{{steps.who.result.active}}",
    members: "{{steps.who.result.roles}}",
  });
  await designer.expectAccessible();
});

test("maps data into code, without braces", async ({ designer, page }) => {
  const params = { type: "object", properties: { a: { type: "number" }, b: { type: "number" } } };
  await designer.open(projectWith([{ id: "sum", type: "transform", expression: "null" }], { params }));
  await designer.step("sum").click();
  const code = designer.field("Expression").locator(".view-lines");
  await code.click();
  await datum(page, "params.a").click();
  await page.keyboard.type(" + ");
  await datum(page, "params.b").dragTo(code);
  await expect.poll(() => designer.text()).toContain("expression: params.a + params.b\n");
});

test("sees each template's value from the last run, also as it is changed", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.button("Try it").click();
  await expect(designer.step("welcome")).toBeVisible();
  await designer.step("join").click();
  await expect(designer.field("roomId")).toContainText('Last run: "#general"');
  await expect(datum(page, "room")).toContainText('"#general"');
  await designer.input("roomId").fill("{{room.toUpperCase()}}");
  await expect(designer.field("roomId")).toContainText('Last run: "#GENERAL"');
  await designer.expectAccessible();
});

test("completes each name with its type, and only where it is in scope", async ({ designer, page }) => {
  await designer.open(
    projectWith(
      [
        { id: "all", type: "api_call", operationId: "users.list", outputPath: "users" },
        {
          id: "brief",
          type: "transform",
          expression: "const users = steps.all.result; return users.map((u) => ({ nick: u.username }))",
        },
        { id: "each", type: "transform", expression: "1", forEach: "{{steps.brief.result}}" },
        { id: "later", type: "transform", expression: "steps.each.result" },
      ],
      {
        state: { key: "all", default: { count: 0 } },
        triggers: [{ type: "command", command: "job", roles: ["admin"], when: "true" }],
      },
    ),
  );
  const offers = page.getByRole("listbox", { name: "Suggest" });
  async function typeIn(label: string, code: string) {
    await designer.field(label).locator(".view-lines").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.type(code);
  }
  await designer.step("each").click();
  for (const [code, offer] of [
    ["item.", /nick\s*text/],
    ["state.", /count\s*number/],
    ["self.", /roles\s*list of text/],
    ["steps.all.result.filter((user) => user.usern", /username\s*text/],
    ["steps.", /brief/],
  ] as const) {
    await typeIn("Expression", code);
    await expect(offers).toContainText(offer);
    await expect(offers).not.toContainText("later");
    await page.keyboard.press("Escape");
  }

  await designer.trigger("Slash command").click();
  await typeIn("Only when", "event.sender.usern");
  await expect(offers).toContainText(/username\s*text/);
});
