import {
  INVITE_ANYWHERE,
  invitingAnywhere,
  ONBOARDING_OUTLINE,
  outlineWith,
  TELL_ADMINS,
} from "../lib/draft/testing/replies.ts";
import { inTurn } from "./hosts/model.ts";
import { ONBOARDING, projectWith } from "./testing/designer.ts";
import { expect, TOKEN, test } from "./testing/fixtures.ts";

const panelOf = (page) => page.getByRole("region", { name: "Draft", exact: true });
const proposalOf = (page) => page.getByRole("region", { name: "Proposed change" });

async function describe(page, prompt: string, label = "Describe the job") {
  await page.getByLabel(label).fill(prompt);
  await page.keyboard.press("Enter");
}

test("watches a draft's stages and operations arrive, and cancels it", async ({ designer, page, model }) => {
  model.reply = inTurn(ONBOARDING_OUTLINE);
  const before = model.requests.length;
  await describe(page, "Welcome new users");
  const stages = page.getByRole("list", { name: "Stages" }).getByRole("listitem");
  await expect(stages).toHaveCount(8);
  await expect(stages.filter({ hasText: "Refine" })).toContainText("Asking the model");
  await expect(panelOf(page)).toContainText("users.info Gives the user's id and roles");
  await expect(panelOf(page)).toContainText(/[\d,]+ tokens/);
  await expect.poll(() => model.requests.length).toBe(before + 2);
  await designer.expectAccessible();

  await designer.button("Cancel").click();
  await model.requests.at(-1)?.closed;
  await expect(panelOf(page)).toBeHidden();
  await expect(page.getByLabel("Describe the job")).toHaveValue("Welcome new users");
});

test("swaps an operation of a draft, and only the later stages are done again", async ({ designer, page, model }) => {
  model.reply = inTurn(ONBOARDING_OUTLINE, ONBOARDING, INVITE_ANYWHERE, INVITE_ANYWHERE);
  const before = model.requests.length;
  await describe(page, "Welcome new users");
  await expect(designer.step("invite_buddy")).toContainText("groups.invite");
  const drafted = await designer.text();

  for (const decision of ["Reject", "Accept"]) {
    await designer.button("Stages and operations").click();
    await designer.button("Swap groups.invite").click();
    await designer.pick("anyRoom.invite");
    await expect(proposalOf(page).getByRole("deletion").last()).toHaveText("− groups.invite");
    await designer.button(decision).click();
  }
  await expect.poll(() => designer.text()).toBe(invitingAnywhere(drafted));
  expect(model.requests).toHaveLength(before + 4);
});

test("sees a follow-up as a diff, rejects it, then accepts it and undoes that", async ({ designer, page, model }) => {
  const replies = [outlineWith("chat.postMessage"), TELL_ADMINS];
  model.reply = inTurn(...replies, ...replies);
  await designer.open(ONBOARDING);
  await describe(page, "Also tell the admins", "Describe a change");
  await expect(designer.step("tell")).toContainText(/added/i);
  await expect(proposalOf(page).getByRole("listitem")).toHaveText([/added.*tell.*#admin-ops/]);
  await designer.expectAccessible();
  await designer.button("Reject").click();
  await expect(designer.step("tell")).toBeHidden();
  expect(await designer.text()).toBe(ONBOARDING);

  await designer.button("Change").click();
  await designer.button("Accept").click();
  await expect(page.getByLabel("Describe a change")).toHaveValue("");
  await expect.poll(() => designer.text()).toContain("id: tell");
  expect((await designer.text()).replace(/ {6}- id: tell\n.*?(?= {4}output:)/s, "")).toBe(ONBOARDING);

  await page.getByRole("status").getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => designer.text()).toBe(ONBOARDING);
});

test("keeps an edit that was made while a change was being drafted", async ({ designer, page, model }) => {
  model.reply = TELL_ADMINS.replace("workflows:", "format: 1\nworkflows:");
  const held = new Promise((resolve) => void page.route("**/api/draft", resolve, { times: 1 }));
  await designer.open(ONBOARDING);
  await describe(page, "Also tell the admins", "Describe a change");
  await designer.step("welcome").click();
  await designer.input("text").fill("Mine");
  await (await held).continue();

  await expect(panelOf(page)).toContainText("The project has changed");
  await designer.button("Try again").click();
  await designer.button("Accept").click();
  await expect.poll(() => designer.text()).toMatch(/Mine.*id: tell/s);
});

test("finds what the model could not repair on the canvas, marked as such", async ({ designer, page, model }) => {
  model.reply = projectWith([{ id: "a", type: "api_call", operationId: "no.suchThing" }]);
  await describe(page, "Do the impossible");
  await expect(designer.step("a")).toContainText("no.suchThing");
  await expect(panelOf(page)).toContainText("did not pass its check");
  await expect(page.getByRole("contentinfo")).toContainText("1 error");
});

test("answers the model's question, and is told what cannot be done", async ({ designer, page, model }) => {
  model.reply = inTurn('{"question": "Which machine?"}', '{"cannot": "Rocket.Chat brews no coffee."}');
  await describe(page, "Make coffee");
  await page.getByLabel("Your answer").fill("The one upstairs");
  await designer.button("Answer").click();
  await expect(panelOf(page)).toContainText("brews no coffee");
  expect(JSON.stringify(model.requests.at(-1)?.body)).toContain("Which machine? The one upstairs");
});

test("is told why a draft failed, keeps the prompt, and goes on from there", async ({ designer, page, model }) => {
  model.reply = inTurn(ONBOARDING_OUTLINE, { status: 401, body: {} }, ONBOARDING);
  await describe(page, "Welcome new users");
  await expect(panelOf(page).getByRole("alert")).toContainText("LLM_API_KEY");
  await expect(page.getByLabel("Describe the job")).toHaveValue("Welcome new users");
  await designer.button("Try again").click();
  await expect(designer.step("welcome")).toBeVisible();
});

test("brings a key, which lives in that tab alone", async ({ designer, page, context, urlWithoutModel }) => {
  // The server would ask the real provider, so the draft ends here.
  const bodies = [];
  await context.route("**/api/draft", (route) => {
    bodies.push(route.request().postDataJSON());
    return route.fulfill({ body: `${JSON.stringify({ type: "project", text: ONBOARDING, problems: [] })}\n` });
  });
  await page.goto(urlWithoutModel);
  await designer.button("Own key").click();
  await page.getByLabel("Provider").selectOption("Anthropic");
  await page.getByLabel("Model", { exact: true }).fill("some-model");
  await page.getByLabel("Key", { exact: true }).fill(" my-own-key ");
  await designer.button("Use this key").click();
  await page.reload();

  const other = await context.newPage();
  await other.goto(urlWithoutModel);
  await expect(other.getByRole("button", { name: "Own key" })).toBeVisible();
  await other.close();

  await describe(page, "Welcome new users");
  await expect(designer.step("welcome")).toBeVisible();
  expect(bodies).toMatchObject([{ ownKey: { provider: "anthropic", model: "some-model", key: "my-own-key" } }]);
  expect((await designer.text()) + JSON.stringify(await context.storageState({ indexedDB: true }))).not.toContain(
    "my-own-key",
  );

  await designer.button("Your Anthropic key").click();
  await designer.button("Forget the key").click();
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("my-own-key");
});

test("is asked for the token when the browser has none", async ({ designer, page, model }) => {
  model.reply = ONBOARDING;
  await expect(page).not.toHaveURL(/token/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await describe(page, "Welcome new users");
  await page.getByLabel("Token", { exact: true }).fill("a typo");
  await designer.button("Continue").click();
  await expect(page.getByRole("dialog")).toContainText("refused");
  await page.getByLabel("Token", { exact: true }).fill(TOKEN);
  await designer.button("Continue").click();
  await expect(designer.step("welcome")).toBeVisible();
});

test("gets a search result when no model is configured", async ({ designer, page, urlWithoutModel }) => {
  await page.goto(urlWithoutModel);
  await describe(page, "Archive a channel");
  await expect(panelOf(page)).toContainText("not a draft");
  await expect(panelOf(page)).toContainText("LLM_PROVIDER");

  await panelOf(page)
    .getByRole("button", { name: /^Add .*\.archive as a step/ })
    .first()
    .click();
  await expect(designer.field("Operation")).toContainText(".archive");
  await designer.button("Open the example").click();
  await expect(page.getByRole("heading", { level: 1 })).not.toHaveText("my-server");
});
