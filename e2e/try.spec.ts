import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, test } from "./testing/fixtures.ts";
import { RunPanel } from "./testing/run-panel.ts";

const example = (name: string) => readFileSync(`examples/${name}.yaml`, "utf8");
const post = (text: string, more = {}) => ({
  ...{ id: "post", type: "api_call", operationId: "chat.postMessage", inputMapping: { channel: "#general", text } },
  ...more,
});
const panelOf = ({ page }: { page: Page }) => new RunPanel(page);

test("an admin tries onboarding, and sees each step and the chat", async ({ designer }) => {
  const run = panelOf(designer);
  await designer.open(ONBOARDING);
  await run.tryIt("Ended ok");
  await expect(run.message("practice.bot in @ann")).toContainText("Welcome, Ann Okafor!");
  await expect(run.message("practice.bot in #onboarding-ann")).toContainText("1. Fill in your profile");
  await expect(designer.step("welcome")).toContainText(/\d ms/);

  await designer.step("join").click();
  await run.panel.getByLabel("Part of the step").selectOption("join[2]");
  await expect(run.data("Input")).toContainText("#admin-ops");
  await expect(run.data("Request")).toContainText("POST /api/v1/groups.invite");
  await expect(run.data("Output")).toContainText('"name": "admin-ops"');
  await designer.expectAccessible();

  await run.row("Start").click();
  await run.panel.getByLabel("Start with").selectOption("A sample event of IPostUserCreated");
  await run.again("Ended ok");
  await expect(run.message("practice.bot in @erin")).toContainText("Welcome, Erin Walsh!");
});

test("they choose the model's answer, and keep the run as an example", async ({ designer }) => {
  const run = panelOf(designer);
  await designer.open(example("channel-recap"));
  await run.tryIt("Ended ok");
  await run.row("Summarize it").click();
  await expect(run.data("Input")).toContainText("Fixed: a backup job");
  await run.button("Choose what the model answers").click();
  await run.panel.getByLabel("The model's answer").fill("<b>All</b> is well.");
  await run.row("Start").click();
  await run.panel.getByLabel("days").fill("2");
  await run.again("Ended ok");
  await expect(run.message("practice.bot in #general")).toContainText("<b>All</b> is well.");

  await run.button("Keep as an example").click();
  await expect(run.button("Kept as an example")).toBeDisabled();
  expect((await designer.project()).workflows[0].examples[1]).toEqual({
    args: { channel: "general", days: 2 },
    answers: { summarize: "<b>All</b> is well." },
    calls: ["anyRoom.history", "chat.postMessage"],
  });
});

test("they run up to a step, and pin a result that only a schema could give", async ({ designer }) => {
  const run = panelOf(designer);
  const statistics = { id: "stats", type: "api_call", operationId: "statistics" };
  await designer.open(projectWith([statistics, post("{{steps.stats.result.totalUsers}} users")]));
  await designer.step("stats").click({ button: "right" });
  await designer.page.getByText("Run up to this step").click();
  await expect(run.status).toContainText("up to stats");
  await expect(run.data("Output")).toContainText("Not modelled");
  await expect(run.row("post").getByRole("img")).toHaveAccessibleName("not run");

  await run.button("Pin this result").click();
  await run.panel.getByLabel("Pinned result").fill('{"totalUsers": 42');
  await expect(run.panel).toContainText("This is not the JSON wanted");
  await run.panel.getByLabel("Pinned result").fill('{"totalUsers": 42}');
  await run.button("Run").click();
  await expect(run.message("practice.bot in #general")).toContainText("42 users");
  await expect(run.button("Keep as an example")).toBeDisabled();
});

test("a question is a form, and the step waits for it", async ({ designer }) => {
  const run = panelOf(designer);
  const properties = { team: { type: "string", enum: ["red", "blue"] }, size: { type: "integer" } };
  const requestedSchema = { type: "object", required: ["team"], properties };
  const question = { id: "which", type: "elicitation", message: "Which team?", requestedSchema };
  await designer.open(projectWith([question, post("{{steps.which.result.team}} {{steps.which.result.size + 1}}")]));
  await run.tryIt("Waiting for you");
  await expect(run.row("which").getByRole("img")).toHaveAccessibleName("waiting");
  await run.button("Decline").click();
  await expect(run.status).toContainText("Declined");

  await run.again("Waiting for you");
  await run.button("Stop").click();
  await expect(run.panel).toContainText("You stopped the run.");

  await run.again("Waiting for you");
  await run.panel.getByLabel("team").selectOption("blue");
  await run.panel.getByLabel("size").fill("3");
  await designer.expectAccessible();
  await run.button("Accept").click();
  await expect(run.message("practice.bot in #general")).toContainText("blue 4");
});

test("a timed mute runs from its command, and its wait is skipped", async ({ designer }) => {
  const run = panelOf(designer);
  await designer.open(example("timed-mute"));
  await run.tryIt("Ended ok");
  await run.row("Start").click();
  await run.panel.getByLabel("event.text").fill("@carla 3d");
  await run.again("Ended ok");
  await expect(run.chat).toContainText(/\/timeout @carla 3d.*carla is muted for 3d.*3 days later/);
  await expect(run.row("Unmute them").getByRole("img")).toHaveAccessibleName("ok");
});

test("a filter prevents a message, and turns away an event that it is not for", async ({ designer }) => {
  const run = panelOf(designer);
  await designer.open(example("word-filter"));
  await run.tryIt("Ended ok");
  await expect(run.chat).toContainText("Prevented: That message has a word");
  await run.row("Start").click();
  await run.panel.getByLabel("event.room.type").fill("p");
  await run.again("Filtered out");
});

test("state lasts from one run to the next, until it is forgotten", async ({ designer }) => {
  const run = panelOf(designer);
  await designer.open(example("greet-once"));
  await run.tryIt("Ended ok");
  await expect(run.message("practice.bot in @erin")).toBeVisible();
  await run.button("Run").click();
  await expect(run.row("Greet them").getByRole("img")).toHaveAccessibleName("skipped");
  await run.row("Start").click();
  await run.button("Forget it").click();
  await run.button("Run").click();
  await expect(run.message("practice.bot in @erin")).toBeVisible();
});

test("a handler answers with pinned data, which must fit its schema", async ({ designer }) => {
  const run = panelOf(designer);
  const outputSchema = { type: "object", required: ["score"], properties: { score: { type: "number" } } };
  await designer.open(
    projectWith([
      { id: "own", type: "handler", name: "score", outputSchema },
      post("Score {{steps.own.result.score}}"),
    ]),
  );
  await run.tryIt("Ended ok");
  await run.row("own").click();
  await run.button("Pin what the handler returns").click();
  await run.panel.getByLabel("The handler's result").fill('{"score": "high"}');
  await run.again("Failed");
  await run.panel.getByLabel("The handler's result").fill('{"score": 9}');
  await run.again("Ended ok");
  await expect(run.chat).toContainText("Score 9");
});

test("a runaway expression fails its step, also inside a built-in, and the run goes on", async ({ designer }) => {
  const run = panelOf(designer);
  const runaway = (id: string, expression: string) => ({ id, type: "transform", expression, continueOnError: true });
  const steps = [
    runaway("spin", "while (true) {} return 1;"),
    runaway("stuck", "Array(2 ** 32 - 1).includes(1) || Array(2 ** 32 - 1).includes(2)"),
  ];
  await designer.open(projectWith([...steps, post("{{[steps.spin.status, steps.stuck.status].join()}}")]));
  await run.tryIt("Ended with errors");
  await expect(run.panel.getByRole("region", { name: "Details" }).getByText("ran for more than 1 s")).toHaveCount(2);
  await expect(run.chat).toContainText("error,error");
});

test("a project with errors says what to fix instead of running", async ({ designer }) => {
  await designer.open(projectWith([post("{{steps.nothing.result}}")]));
  await panelOf(designer).tryIt("Did not run");
  await expect(panelOf(designer).panel.getByRole("list", { name: "Problems" })).toContainText("nothing");
});
