import JSZip from "jszip";
import { expect, test } from "./testing/fixtures.ts";

test("builds two workflows from a blank project, and downloads what the screen showed", async ({ designer, page }) => {
  const code = async (label: string, text: string) => {
    await designer.field(label).locator(".view-lines").click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await designer.button("Blank project").click();
  await designer.button("Project").click();
  await designer.addByName("Add a variable by name", "AUDIT_KEY");
  await designer.button("Workflow").click();
  await designer.addByName("Name", "audit");
  await designer.input("Description").fill("Logs a text.");
  await designer.addByName("Add a parameter by name", "text");
  await designer.button("Remove the tool trigger").click();
  await designer.button("Add an event").click();
  await page.getByRole("option", { name: /^IPostMessageSent\b/ }).click();
  await designer.button("Add a filter").click();
  await code("Only when", 'event.text === "!audit"');
  await designer.input("Add an optional field").selectOption("text");
  await designer.input("text").fill("{{event.text}}");
  await designer.addStep("http");
  await designer.input("Method").selectOption("POST");
  await designer.input("URL").fill("https://audit.example.com/log");
  await designer.field("Headers").getByLabel("Add a field by name").fill("Authorization");
  await page.keyboard.press("Enter");
  await page.keyboard.insertText("Bearer {{env.AUDIT_KEY}}");
  await designer.input("Body").fill("{{params.text}}");

  await designer.button("Add a workflow").click();
  await expect(designer.field("Description").getByRole("img", { name: "error" })).toBeVisible();
  await designer.input("Description").fill("Deletes rooms.");
  await designer.addByName("Add a parameter by name", "rooms");
  await designer.input("Type of rooms").selectOption("list");
  await designer.input("Required").check();
  await designer.addStep("conditional");
  await code("Condition", "params.rooms.length > 0");
  await designer.addStep("elicitation");
  await designer.input("Question").fill("Delete {{params.rooms.length}} rooms?");
  await designer.addStep("api_call", "rooms.delete");
  await designer.inspector.getByText("Loop", { exact: true }).click();
  await designer.input("For each").fill("{{params.rooms}}");
  await designer.input("roomId").fill("{{item}}");
  await designer.addStep("Call a workflow");
  await designer.input("Workflow").selectOption("audit");
  await designer.button("Add the field text").click();
  await designer.input("text").fill("Deleted <b>rooms</b>");
  await expect(page.getByText("No problems")).toBeVisible();

  const zip = await JSZip.loadAsync((await designer.download("Download")).bytes);
  expect(await zip.file(/gantry\.yaml$/)[0]?.async("text")).toBe(await designer.text());
  expect((await designer.project()).workflows).toMatchObject([
    {
      triggers: [{ event: "IPostMessageSent", when: 'event.text === "!audit"', params: { text: "{{event.text}}" } }],
      steps: [{ method: "POST", headers: { Authorization: "Bearer {{env.AUDIT_KEY}}" }, body: "{{params.text}}" }],
    },
    {
      steps: [
        { condition: "params.rooms.length > 0", thenStep: "confirm" },
        { message: "Delete {{params.rooms.length}} rooms?" },
        { forEach: "{{params.rooms}}", inputMapping: { roomId: "{{item}}" }, dependsOn: ["confirm"] },
        { workflow: "audit", inputMapping: { text: "Deleted <b>rooms</b>" }, dependsOn: ["rooms_delete"] },
      ],
    },
  ]);
});
