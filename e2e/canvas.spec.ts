import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

const value = (id: string, more = {}) => ({ id, type: "transform", expression: "1", ...more });

test("adds a step of each type to a blank project", async ({ designer, page }) => {
  await designer.button("Blank project").click();
  await expect(page.getByText("No steps yet")).toBeVisible();
  const types = ["conditional", "transform", "sampling", "elicitation", "Call a workflow", "http"];
  await designer.addStep("api_call", "chat.postMessage");
  for (const type of types) await designer.addStep(type);

  const steps = await designer.steps();
  expect(steps.map(({ type }) => type)).toEqual(["api_call", ...types.with(4, "call")]);
  expect(steps[0]).toEqual({ id: "post_message", type: "api_call", operationId: "chat.postMessage" });
  await expect(designer.step("request")).toBeInViewport();
});

test("connects steps, and deletes a link and a step", async ({ designer, page }) => {
  await designer.open(
    projectWith([{ id: "ok", type: "conditional", condition: "true", thenStep: "a" }, value("a"), value("b")]),
  );
  await designer.connect("ok", "b", "else");
  await designer.connect("a", "b");
  expect(await designer.steps()).toMatchObject([{ elseStep: "b" }, {}, { dependsOn: ["a"] }]);

  await designer.link("b runs after a").press("Enter");
  await page.keyboard.press("Delete");
  await expect(designer.link("b runs after a")).toHaveCount(0);
  await designer.step("a").click();
  await page.keyboard.press("Delete");
  await expect
    .poll(() => designer.steps())
    .toEqual([{ id: "ok", type: "conditional", condition: "true", elseStep: "b" }, value("b")]);
});

test("is told why a link that comes from a reference stays", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  await designer.link("rooms uses the result of person").press("Enter");
  await page.keyboard.press("Delete");
  await expect(page.getByRole("status")).toContainText("rooms refers to steps.person");
  expect(await designer.text()).toBe(ONBOARDING);
});

test("undoes a drag at once, redoes it, and lays the steps out again", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  const place = () => designer.step("join").evaluate(({ style }) => style.transform);
  const before = await place();
  await designer.step("join").dragTo(designer.step("post_checklist"), { steps: 20, force: true });
  const after = await place();
  expect(after).not.toBe(before);

  await page.keyboard.press("ControlOrMeta+z");
  expect(await designer.text()).toBe(ONBOARDING);
  await expect.poll(place).toBe(before);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect.poll(place).toBe(after);
  await designer.button("Lay out the steps").click();
  await expect.poll(place).toBe(before);
});

test("sees which steps loop and which destroy", async ({ designer }) => {
  const wipe = {
    id: "wipe",
    type: "api_call",
    operationId: "rooms.delete",
    forEach: ["#old"],
    inputMapping: { roomId: "{{item}}" },
  };
  await designer.open(projectWith([wipe, value("plain")]));
  await expect(designer.step("wipe")).toContainText(/loop.*destructive/);
  await expect(designer.step("plain")).not.toContainText(/loop|destructive/);
});

test("adds, renames, switches and deletes workflows", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  const tabs = page.getByRole("navigation", { name: "Workflows" });
  await designer.button("Add a workflow").click();
  await designer.input("Name").fill("offboard");
  await page.keyboard.press("Enter");
  await tabs.getByText("onboard_user").click();
  await expect(page.getByRole("navigation", { name: "Triggers" })).toContainText("IPostUserCreated");
  await designer.button("Delete this workflow").click();
  await expect(tabs).toHaveText(/^offboard$/);
  expect((await designer.project()).workflows).toMatchObject([{ name: "offboard" }]);
});

test("opens and lays out a workflow of 1,000 steps", async ({ designer }) => {
  const chain = Array.from({ length: 1000 }, (_, index) =>
    value(`s${index}`, index > 1 && { dependsOn: ["s0", `s${index - 1}`] }),
  );
  await designer.open(projectWith(chain));
  await designer.button("Lay out the steps").click();
  const places = Object.values((await designer.project()).layout.job).map((place) => JSON.stringify(place));
  expect(new Set(places).size).toBe(1000);
  await expect(designer.page.getByRole("group", { name: /^Step s/ }).first()).toBeVisible();
});

test("selects two steps, moves them with the arrow keys as one change, and deletes them", async ({
  designer,
  page,
}) => {
  const layout = { job: { a: { x: 0, y: 0 }, b: { x: 0, y: 120 }, c: { x: 0, y: 240 } } };
  const text = `${projectWith([value("a"), value("b"), value("c")])}layout: ${JSON.stringify(layout)}\n`;
  await designer.open(text);
  await designer.step("a").click();
  await designer.step("c").click({ modifiers: ["ControlOrMeta"] });
  await expect(designer.inspector).toContainText("2 steps are selected");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  expect((await designer.project()).layout.job).toEqual({ ...layout.job, a: { x: 10, y: 5 }, c: { x: 10, y: 245 } });

  await page.keyboard.press("ControlOrMeta+z");
  expect(await designer.text()).toBe(text);
  await designer.button("Delete these steps").click();
  expect(await designer.steps()).toEqual([value("b")]);
});

test("reaches the canvas, the inspector and Download in a narrow window", async ({ designer, page }) => {
  await page.setViewportSize({ width: 400, height: 800 });
  await designer.open(projectWith([value("a")]));
  for (const part of [designer.step("a"), designer.inspector, designer.button("Download")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});
