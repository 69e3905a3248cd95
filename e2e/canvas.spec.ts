import { Designer, ONBOARDING, projectWith, value } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";

test("adds a step of each type to a blank project, each after the last", async ({ designer, page }) => {
  await designer.button("Blank project").click();
  await expect(page.getByText("No steps yet")).toBeVisible();
  const types = ["conditional", "transform", "sampling", "elicitation", "Call a workflow", "http", "wait", "handler"];
  await designer.addStep("api_call", "chat.postMessage");
  for (const type of types) await designer.addStep(type);

  const steps = await designer.steps();
  expect(steps.map(({ type }) => type)).toEqual(["api_call", ...types.with(4, "call")]);
  expect(steps[0]).toEqual({ id: "post_message", type: "api_call", operationId: "chat.postMessage" });
  expect([steps[1].thenStep, steps[3].dependsOn]).toEqual([steps[2].id, [steps[2].id]]);
  await expect(designer.step(steps.at(-1).id)).toBeInViewport();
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

test("sees what each step does to the workspace, its loops, its branches and its triggers", async ({ designer }) => {
  const call = (id: string, operationId: string, more = {}) => ({ id, type: "api_call", operationId, ...more });
  const steps = [
    { id: "ok", type: "conditional", condition: "true", thenStep: "wipe", elseStep: "say" },
    call("look", "me"),
    call("say", "chat.postMessage"),
    call("wipe", "rooms.delete", { forEach: ["#old"], inputMapping: { roomId: "{{item}}" } }),
    { id: "hook", type: "http", method: "POST", url: "https://example.com" },
    { id: "again", type: "call", workflow: "job" },
  ];
  const triggers = [
    { type: "event", event: "IPostUserCreated" },
    { type: "command", command: "tidy", roles: ["admin"] },
    { type: "webhook", path: "tidy" },
    { type: "schedule", cron: "0 9 * * 1", timeZone: "UTC" },
    { type: "tool" },
  ];
  await designer.open(projectWith(steps, { triggers }));
  const marks = { look: /read$/, say: /write/, wipe: /loop.*destructive/, hook: /write/, again: /destructive/ };
  for (const [id, mark] of Object.entries(marks)) await expect(designer.step(id)).toContainText(mark);
  await expect(designer.step("ok")).not.toContainText(/loop|read|write|destructive/);
  await expect(designer.link("wipe is on the then side of ok")).toHaveText("then");
  await expect(designer.link("say is on the else side of ok")).toHaveText("else");
  await expect(designer.page.getByRole("group", { name: /^Trigger / })).toHaveText([
    /Event.*IPostUserCreated/,
    /Slash command.*\/tidy/,
    /Webhook.*\/hooks\/tidy/,
    /Schedule.*0 9 \* \* 1/,
    /Tool call.*job/,
  ]);
});

test("adds triggers from the palette, and deletes one", async ({ designer, page }) => {
  await designer.open(projectWith([value("a")]));
  await designer.button("Add trigger").click();
  await designer.pick("schedule");
  await designer.button("Add trigger").click();
  await designer.pick("event");
  await designer.pick("IPostRoomCreate");
  await designer.trigger("Tool call").click();
  await page.keyboard.press("Delete");
  expect((await designer.project()).workflows[0].triggers).toMatchObject([
    { type: "schedule" },
    { type: "event", event: "IPostRoomCreate" },
  ]);
});

test("drops an operation, and then a loose step, on a link to insert them", async ({ designer, page }) => {
  const text = projectWith([value("a"), value("b", { dependsOn: ["a"] }), value("loose")]);
  await designer.open(text);
  await designer.button("Add step").click();
  await page.getByRole("combobox", { name: "Search" }).fill("channels.archive");
  await designer.drag(
    page.getByRole("option", { name: /^channels\.archive/ }),
    await designer.pointOn("b runs after a"),
  );
  await designer.button("Fit to the window").click();
  await designer.step("loose").hover();
  await designer.drag(designer.step("loose"), await designer.pointOn("channels_archive runs after a"));
  expect(await designer.steps()).toMatchObject([
    { id: "a" },
    { id: "b", dependsOn: ["channels_archive"] },
    { id: "loose", dependsOn: ["a"] },
    { operationId: "channels.archive", dependsOn: ["loose"] },
  ]);
  const { a, b, loose, channels_archive } = (await designer.project()).layout.job;
  expect(a.x < loose.x && loose.x < channels_archive.x && channels_archive.x < b.x).toBe(true);
  await designer.button("Undo").click();
  await designer.button("Undo").click();
  expect(await designer.text()).toBe(text);
});

test("adds steps from a handle, by a drag and by a click, and from a link's button", async ({ designer, page }) => {
  await designer.open(projectWith([{ id: "ok", type: "conditional", condition: "true" }]));
  await designer.drag(designer.step("ok").locator("[data-handleid=else]"), { x: 650, y: 480 });
  await designer.pick("chat.postMessage");
  await designer.step("ok").locator("[data-handleid=then]").click();
  await designer.pick("users.info");
  const { x, y } = await designer.pointOn("post_message is on the else side of ok");
  await page.mouse.move(x, y);
  await designer.button("Insert a step here").click();
  await designer.pick("elicitation");
  expect(await designer.steps()).toMatchObject([
    { thenStep: "users_info", elseStep: "confirm" },
    { id: "post_message", dependsOn: ["confirm"] },
    { id: "users_info" },
    { id: "confirm" },
  ]);
});

test("is refused a link that would make a cycle, and told why", async ({ designer, page }) => {
  const text = projectWith([
    value("a"),
    value("b", { expression: "steps.a.result" }),
    value("c", { dependsOn: ["b"] }),
  ]);
  await designer.open(text);
  await designer.connect("c", "a");
  await expect(page.getByRole("status")).toContainText("cycle: c already waits for a (a → b → c)");
  expect(await designer.text()).toBe(text);
});

test("copies steps to another project in another tab, and duplicates them", async ({ designer, page, context }) => {
  const pair = [value("a"), value("b", { expression: "steps.a.result + 1" })];
  await designer.open(projectWith(pair));
  await designer.step("a").click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+c");

  const other = new Designer(await context.newPage());
  await other.page.goto(new URL(page.url()).origin);
  await other.open(projectWith([value("a", { expression: "2" })]));
  await other.page.keyboard.press("ControlOrMeta+v");
  await expect(other.link("b uses the result of a_2")).toBeAttached();
  await other.step("b").click();
  await other.page.keyboard.press("ControlOrMeta+x");
  expect(await other.steps()).toEqual([value("a", { expression: "2" }), value("a_2")]);

  await designer.step("b").click({ button: "right" });
  await page.getByRole("menuitem", { name: "Duplicate" }).click();
  expect(await designer.steps()).toEqual([...pair, value("a_2"), value("b_2", { expression: "steps.a_2.result + 1" })]);
});

test("moves the view by the minimap", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  const place = () => page.locator(".react-flow__viewport").evaluate(({ style }) => style.transform);
  await designer.step("person").hover();
  const before = await place();
  await page.getByRole("img", { name: "Minimap" }).click({ position: { x: 20, y: 20 } });
  await expect.poll(place).not.toBe(before);
});

test("makes one tool for each of two operations", async ({ designer, page }) => {
  await designer.button("Blank project").click();
  await designer.button("Add step").click();
  await designer.button("One tool for each…").click();
  for (const name of ["users.info", "channels.archive"]) {
    await page.getByRole("dialog").getByRole("combobox").fill(name);
    await page.keyboard.press("Enter");
  }
  await designer.button("Add 2 tools").click();
  await expect(page.getByText("No problems")).toBeVisible();
  expect((await designer.project()).workflows).toMatchObject([
    { steps: [{ operationId: "users.info" }] },
    { steps: [{ operationId: "channels.archive" }] },
  ]);
});

test("adds, renames, switches and deletes workflows", async ({ designer, page }) => {
  await designer.open(ONBOARDING);
  const tabs = page.getByRole("navigation", { name: "Workflows" });
  await designer.button("Add a workflow").click();
  await designer.input("Name").fill("offboard");
  await page.keyboard.press("Enter");
  await tabs.getByText("onboard_user").click();
  await expect(designer.trigger("Event")).toContainText("IPostUserCreated");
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
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});
