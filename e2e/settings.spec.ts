import { ONBOARDING, projectWith, value } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const workflowOf = async (designer) => (await designer.project()).workflows[0];

test("sets a schedule without knowing cron, and sees its next times", async ({ designer, page }) => {
  await page.clock.setFixedTime("2030-03-25T12:00:00Z");
  await designer.open(projectWith([value("it")]));
  await designer.button("Add a schedule").click();
  for (const day of ["Mon", "Tue", "Wed", "Thu", "Sun"]) await designer.button(day).click();
  await designer.input("Hour").selectOption("17 h");
  await designer.input("Time zone").selectOption("Europe/Berlin");
  await expect(designer.input("Next runs").getByRole("listitem")).toHaveText([
    /March 29.*5:00/,
    /March 31.*5:00/,
    /April 5.*5:00/,
  ]);
  expect((await workflowOf(designer)).triggers[1]).toEqual({
    type: "schedule",
    cron: "0 17 * * 0,5",
    timeZone: "Europe/Berlin",
  });
  await designer.expectAccessible();
});

test("adds a command, a webhook and a pre-event, and is asked what has no default", async ({ designer, page }) => {
  await designer.open(projectWith([value("it")], { triggers: [] }));
  await designer.button("Add a slash command").click();
  await page.keyboard.type("warn");
  await expect(designer.field("Who may use it").getByRole("img", { name: "error" })).toBeVisible();
  await designer.input("Add a role").selectOption("admin");
  await designer.addByName("Add a parameter by name", "who");
  await page.getByRole("treeitem", { name: "event.text:" }).click();
  await designer.expectAccessible();

  await designer.button("Back to the workflow").click();
  await designer.button("Add a webhook").click();
  await designer.input("Path").fill("alerts");
  await designer.button("PUT").click();

  await designer.button("Back to the workflow").click();
  await designer.button("Add an event").click();
  await designer.pick("IPreMessageSentPrevent");
  await expect(designer.field("If the workflow fails or is late")).toContainText("has no default");
  await designer.input("If the workflow fails or is late").selectOption("Let the action through");
  await designer.button("Back to the workflow").click();
  await designer.field("Output").getByLabel("Add an optional field").selectOption("prevent");
  await designer.input("prevent").selectOption("true");

  expect(await workflowOf(designer)).toMatchObject({
    params: { properties: { who: { type: "string" } } },
    triggers: [
      { type: "command", command: "warn", roles: ["admin"], params: { who: "{{event.text}}" } },
      { type: "webhook", path: "alerts", methods: ["POST", "PUT"] },
      { type: "event", event: "IPreMessageSentPrevent", onError: "allow" },
    ],
    output: { prevent: true },
  });
  await designer.expectAccessible();
});

test("learns which ways an event can arrive, and what one of them lacks", async ({ designer }) => {
  await designer.open(ONBOARDING);
  await designer.trigger("Event").click();
  const arrival = designer.input("How it arrives");
  await expect(arrival).toContainText(/The App.*Community.*Outgoing integration.*does not supply event\.performedBy/);
  await designer.button("Remove buddy").click();
  await expect(arrival).not.toContainText("does not supply");
});

test("builds a nested schema with choices and a default", async ({ designer }) => {
  await designer.open(projectWith([value("it", { expression: "params.people" })]));
  await designer.addByName("Add a parameter by name", "people");
  await designer.input("Type of people").selectOption("list");
  await designer.input("Type of an item of people").selectOption("object");
  await designer.input("Add a property by name").first().fill("role");
  await designer.page.keyboard.press("Enter");
  await designer.input("Type of role").selectOption("choice");
  for (const choice of ["admin", "user"]) await designer.addByName("Add a choice by name", choice);
  await designer.button("Default and limits").first().click();
  await designer.input("Add an optional field").selectOption("default");
  await designer.input("default").selectOption("user");
  const role = { type: "string", enum: ["admin", "user"], default: "user" };
  expect((await workflowOf(designer)).params.properties).toEqual({
    people: { type: "array", items: { type: "object", properties: { role } } },
  });
  await designer.expectAccessible();
});

test("gives a workflow state and one run at a time, and renames what they read", async ({ designer, page }) => {
  const params = { type: "object", properties: { user: { type: "string" } }, required: ["user"] };
  await designer.open(projectWith([value("it", { expression: "const { user } = params; return user" })], { params }));
  await designer.inspector.getByText("State", { exact: true }).click();
  await designer.button("Remember a value").click();
  await designer.input("One value for each").fill("{{params.user}}");
  await designer.input("Then store").fill("{{state + 1}}");
  await designer.inspector.getByText("Overlap and failure").click();
  await designer.button("Allow one run at a time").click();
  await designer.input("When a second one starts").selectOption("Cancel the old run");
  await designer.addByName("Name of user", "person");
  expect(await workflowOf(designer)).toMatchObject({
    steps: [{ expression: "const { person: user } = params; return user" }],
    state: { key: "{{params.person}}", default: 0, update: "{{state + 1}}" },
    singleton: { key: "all", onConflict: "replace" },
  });
  await expect(page.getByText("No problems")).toBeVisible();
  await designer.expectAccessible();
});

test("gives the project a resource, a prompt and a shared schema", async ({ designer, page }) => {
  await designer.open(projectWith([value("it")]));
  await designer.inspector.getByRole("button", { name: "Project", exact: true }).click();
  for (const title of ["Resources", "Prompts", "Shared schemas"])
    await designer.inspector.getByText(title, { exact: true }).click();
  await designer.addByName("Add a resource by name", "report");
  await designer.input("A workflow").check();
  await designer.input("The output of").selectOption("job");
  await designer.addByName("Add a prompt by name", "greet");
  await designer.addByName("Add an argument by name", "who");
  await designer.input("Content").fill("Greet ");
  await page.getByRole("treeitem", { name: "params.who" }).click();
  await designer.addByName("Argument", "person");
  await designer.addByName("Add a schema by name", "User");
  await designer.expectAccessible();
  await designer.inspector.getByRole("button", { name: "Workflow", exact: true }).click();
  await designer.input("Type of Parameters").selectOption("shared: User");

  expect(await designer.project()).toMatchObject({
    resources: [{ name: "report", uri: "docs://report", workflow: "job" }],
    prompts: [{ name: "greet", arguments: [{ name: "person" }], text: "Greet {{params.person}}" }],
    schemas: { User: { type: "object" } },
    workflows: [{ params: { $ref: "#/schemas/User" } }],
  });
});
