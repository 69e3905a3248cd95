import { expect, test } from "vitest";
import { setLayout, setValue } from "../project/edit.ts";
import { parseProject } from "../project/parse.ts";
import { draft } from "./draft.ts";
import { examples } from "./examples.ts";

const [{ prompt, text: onboarding }] = examples;
const mistyped = onboarding.replace("operationId: users.info", "operationId: users.inof");
const APP_ID = "7c2f7a54-6a53-4c0e-9d54-3f1f0f1f8a11";
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

/** The model gives the replies in order, and then repeats the last. */
async function run(replies: (string | Error)[] | undefined, request = {}) {
  const sent = [];
  const model = async (one) => {
    const reply = replies[Math.min(sent.push(one), replies.length) - 1];
    if (reply instanceof Error) throw reply;
    return reply;
  };
  const events = [];
  for await (const event of draft({ prompt, model: replies && model, ...request })) events.push(event);
  return { sent, last: events.at(-1), order: events.map((event) => event.stage ?? event.type).join(" ") };
}

test("a good reply becomes a project with a new appId, whatever id the model chose", async () => {
  const reply = `Here you go.\n\`\`\`yaml\n${onboarding}appId: ${APP_ID}\nlayout: 3\n\`\`\``;
  const [{ order, last }, again] = [await run([reply]), await run([reply])];
  expect([order, last.problems]).toEqual(["search model check project", []]);
  const { appId, ...rest } = parseProject(last.text).value;
  expect(rest).toEqual(parseProject(onboarding).value);
  expect(appId).toMatch(UUID);
  expect([APP_ID, parseProject(again.last.text).value.appId]).not.toContain(appId);
});

test("the model gets the job, the signatures that it needs and an example", async () => {
  const [request] = (await run([onboarding])).sent;
  for (const part of [prompt, "groups.create({name: string", "anyRoom.invite(", "performedBy?", "name: onboard_user"]) {
    expect(request.prompt).toContain(part);
  }
  expect(request.prompt).not.toContain("IPre");
});

test.each(examples)("the request for $name stays lean", async (example) => {
  const [request] = (await run([example.text], { prompt: example.prompt })).sent;
  expect(request.systemPrompt.length + request.prompt.length).toBeLessThan(20_000);
});

test("a repair names the line, the fix and the signature of what was meant", async () => {
  const { order, sent } = await run([mistyped, onboarding], { prompt: "Do the usual" });
  expect(order).toBe("search model check repair check project");
  expect(sent[1].prompt).toMatch(
    /error at \/workflows\/0\/steps\/0\/operationId, `operationId: users.inof`.*users\.info/,
  );
  for (const part of ["\nusers.info(", "Do the usual", mistyped.trim()]) expect(sent[1].prompt).toContain(part);
});

test("a fault of syntax is repaired, with its line", async () => {
  const { last, sent } = await run([onboarding.replace('"@{{params.username}}"', "@{{params.username}}"), onboarding]);
  expect(sent[1].prompt).toMatch(/line \d+: channel: @\{\{params.username\}\}/);
  expect(last.type).toBe("project");
});

test("a model that first chats is reminded", async () => {
  const { last, sent } = await run(["Which channels do you mean?", onboarding]);
  expect(sent[1].prompt).toContain("Nobody can answer questions");
  expect(last.type).toBe("project");
});

test.each([
  { given: ["Happy to help!"], calls: 4, want: /wrote no project\. It said: "Happy to help!"/ },
  { given: [mistyped], calls: 4, want: /still has \d+ problems? after 3 repairs/, problem: "users.inof" },
  { given: [mistyped, "Sorry about that!"], calls: 4, want: /still has/, problem: "users.inof" },
  { given: [new Error("Check LLM_API_KEY.")], calls: 1, want: /^Check LLM_API_KEY\.$/ },
])("no draft is passed off: $want", async ({ given, calls, want, problem }) => {
  const { order, last, sent } = await run(given);
  expect(order).not.toContain("project");
  expect([last.type, sent.length]).toEqual(["error", calls]);
  expect(last.message).toMatch(want);
  if (problem) expect(JSON.stringify(last.problems)).toContain(problem);
});

test("a change keeps the appId, the layout and the comments, and shows the model neither of the first two", async () => {
  const mine = setLayout(setValue(onboarding, ["appId"], APP_ID), 0, { join: { x: 1234, y: 5 } });
  const reply = JSON.stringify(parseProject(onboarding.replace("Greet them", "Say hello")).value);
  const { last, sent } = await run([reply], { prompt: "Say hello instead", project: parseProject(mine) });
  expect(last).toEqual({ type: "project", text: mine.replace("Greet them", "Say hello"), problems: [] });
  expect(sent[0].prompt).toContain(onboarding.trim());
  expect(sent[0].prompt).not.toMatch(new RegExp(`${APP_ID}|1234`));
});

test("without a model, the prompt gives a search result", async () => {
  const { order, last } = await run(undefined);
  expect([order, last.example]).toEqual(["search search-result", "Onboard a new user"]);
  expect(last.operations.map(({ name }) => name)).toContain("groups.create");
  expect(last.events.map(({ name }) => name)).toContain("IPostUserCreated");
  expect(last.howToAddModel).toMatch(/LLM_PROVIDER.*LLM_MODEL.*LLM_API_KEY/);
  expect(parseProject(last.text).value.appId).toMatch(UUID);
});

test("an aborted draft ends without a result", async () => {
  const controller = new AbortController();
  const model = async (_, signal) => {
    controller.abort();
    signal.throwIfAborted();
  };
  expect((await run([], { model, signal: controller.signal })).order).toBe("search model");
});
