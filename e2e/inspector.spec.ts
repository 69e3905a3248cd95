import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const calling = (operationId: string, inputMapping?: object) =>
  projectWith([{ id: "it", type: "api_call", operationId, inputMapping }]);

test("fills in a form that comes from the operation's schema", async ({ designer, page }) => {
  await designer.open(calling("channels.create"));
  await designer.step("it").click();
  await designer.input("name").fill("007");
  await designer.input("Add an optional field").selectOption("readOnly");
  await designer.input("readOnly").selectOption("true");
  await designer.input("Add an optional field").selectOption("members");
  await designer.button("Add an item").click();
  await designer.input("members[0]").fill("true");
  expect((await designer.steps())[0].inputMapping).toEqual({ name: "007", readOnly: true, members: ["true"] });

  await designer.input("Type of readOnly").selectOption("template");
  await designer.input("readOnly").fill("{{1 < 2}}");
  await designer.button("Remove members").click();
  expect((await designer.steps())[0].inputMapping).toEqual({ name: "007", readOnly: "{{1 < 2}}" });
  await expect(page.getByText("No problems")).toBeVisible();
});

test("types a number, and empties it without losing the field", async ({ designer }) => {
  await designer.open(calling("users.list", { count: 5 }));
  await designer.step("it").click();
  await designer.input("count").clear();
  expect((await designer.steps())[0].inputMapping).toEqual({});
  await designer.input("count").pressSequentially("120");
  expect((await designer.steps())[0].inputMapping).toEqual({ count: 120 });
});

test("switches to another exclusive form, and removes what does not belong", async ({ designer }) => {
  await designer.open(calling("chat.postMessage", { channel: "#general", text: "Hi", colour: "red" }));
  await designer.step("it").click();
  await expect(designer.field("colour").getByRole("img", { name: "error" })).toBeVisible();
  await designer.button("Remove colour").click();
  await designer.input("Form").selectOption("With roomId");
  await expect(designer.field("channel")).toContainText("not in this form");
  await designer.button("Remove channel").click();
  await designer.input("roomId").fill("#general");
  expect((await designer.steps())[0].inputMapping).toEqual({ roomId: "#general", text: "Hi" });
});

test("undoes the typing in one field at once, and keeps the file's comments", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("welcome").click();
  await designer.input("Label").clear();
  await designer.input("Label").pressSequentially("Say hi");
  const labelled = await designer.text();
  await designer.input("text").click();
  await page.keyboard.type(" See you: #soon");
  expect(await designer.text()).toContain("# Someone who signs up alone");

  await page.keyboard.press("ControlOrMeta+z");
  expect(await designer.text()).toBe(labelled);
  await page.keyboard.press("ControlOrMeta+z");
  expect(await designer.text()).toBe(ONBOARDING);
});

test("picks a reference while typing a template", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("welcome").click();
  await designer.input("text").clear();
  for (const typed of ["Hi {{st", "per", "res", "usern"]) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
  }
  await expect(designer.input("text")).toHaveValue("Hi {{steps.person.result.username}}");
});

test("completes an expression in the code editor", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("has_buddy").click();
  await designer.field("Condition").locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("params.us");
  await page.getByRole("listbox").getByText("username").waitFor();
  await page.keyboard.press("Enter");
  await expect.poll(() => designer.text()).toContain("condition: params.username\n");
});

test("sees a problem on its step and field, and jumps to it from the list", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("welcome").click();
  await designer.input("text").fill("Hi {{params.usernam}}");
  await expect(designer.field("text")).toContainText(/usernam.*username/);
  await expect(designer.step("welcome").getByRole("img", { name: "error" })).toBeVisible();

  await designer.step("join").click();
  await page.getByRole("button", { name: "1 error" }).click();
  await page.getByRole("list", { name: "Problems" }).getByRole("button").first().click();
  await expect(designer.input("text")).toBeFocused();
});

test("renames a step from the keyboard, and its references follow", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.step("person").press("Enter");
  await page.keyboard.press("Enter");
  await expect(designer.input("Id")).toBeFocused();
  await designer.input("Id").fill("newcomer");
  await page.keyboard.press("Enter");
  await expect(designer.link("rooms uses the result of newcomer")).toBeAttached();
  expect(await designer.text()).not.toContain("steps.person");
});

test("gives a workflow a parameter, an event and an output, and the project a variable", async ({ designer, page }) => {
  await designer.open(projectWith([{ id: "me", type: "api_call", operationId: "me" }]));
  await designer.addByName("Add a parameter by name", "who");
  await designer.input("Required").check();
  await designer.addByName("Add a field by name", "greeting");
  await page.keyboard.type("hello");
  await designer.button("Add an event").click();
  await page.getByRole("option", { name: "IPostUserCreated" }).click();
  await designer.field("Parameters from the event").getByLabel("who", { exact: true }).fill("{{event.user.username}}");
  await designer.button("Back to the workflow").click();
  await designer.button("Project").click();
  await designer.addByName("Add a variable by name", "API_KEY");

  expect(await designer.project()).toMatchObject({
    env: [{ name: "API_KEY" }],
    workflows: [
      {
        params: { type: "object", properties: { who: { type: "string" } }, required: ["who"] },
        triggers: [
          { type: "tool" },
          { type: "event", event: "IPostUserCreated", params: { who: "{{event.user.username}}" } },
        ],
        output: { greeting: "hello" },
      },
    ],
  });
});

test("keeps a name that was typed but not entered when another step is clicked", async ({ designer }) => {
  await designer.open(ONBOARDING);
  await designer.step("welcome").click();
  await designer.input("Id").fill("greet");
  await designer.step("join").click();
  await expect(designer.step("greet")).toBeVisible();
  await expect(designer.input("Id")).toHaveValue("join");
});

test("types text that means something in YAML, and it stays as typed", async ({ designer, page }) => {
  const awkward = ' - a: "b" #c\n\n  \tnull \\ 日本語 \n';
  await designer.open(ONBOARDING);
  await designer.step("join").click();
  await designer.input("roomId").clear();
  for (const character of awkward) await page.keyboard.insertText(character);
  await expect(designer.input("roomId")).toHaveValue(awkward);
  expect((await designer.steps())[2].inputMapping.roomId).toBe(awkward);
});

test("sees a missing field's problem under that field, also where another would do", async ({ designer }) => {
  await designer.open(calling("channels.invite"));
  await designer.step("it").click();
  await expect(designer.field("roomId")).toContainText("requires roomId or roomName");
  await expect(designer.field("userId")).toContainText("requires userId");
  await designer.input("Form").selectOption("With roomName, username");
  await expect(designer.field("username")).toContainText("requires userId, username");
});

test("renames a parameter, and its uses follow", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.input("Name of username").fill("newcomer");
  await page.keyboard.press("Tab");
  await expect(designer.field("Parameters").getByLabel("Type of newcomer")).toBeFocused();
  expect(await designer.text()).not.toContain("params.username");
  await page.reload();
  await expect(page.getByText("No problems")).toBeVisible();
});
