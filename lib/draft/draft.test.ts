import { countTokens } from "gpt-tokenizer";
import { describe, expect, test } from "vitest";
import { setLayout, setValue } from "../project/edit.ts";
import { parseProject } from "../project/parse.ts";
import { draft } from "./draft.ts";
import { examples } from "./examples.ts";
import { STAGES } from "./stages.ts";
import { swapOperation } from "./swap.ts";
import {
  INVITE_ANYWHERE,
  invitingAnywhere,
  ONBOARDING_OUTLINE as OUTLINE,
  outlineWith,
  TELL_ADMINS,
} from "./testing/replies.ts";

const [{ prompt, text: onboarding }] = examples;
const mistyped = onboarding.replace("operationId: users.info", "operationId: users.inof");
const APP_ID = "7c2f7a54-6a53-4c0e-9d54-3f1f0f1f8a11";
const UUID = /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/;

/** The model gives the replies in order, and then repeats the last. It counts tokens as a provider would. */
async function run(replies: (string | Error)[] | undefined, request = {}) {
  const sent = [];
  const model = async (one) => {
    const reply = replies[Math.min(sent.push(one), replies.length) - 1];
    if (reply instanceof Error) throw reply;
    one.onUsage({ input: countTokens(one.systemPrompt) + countTokens(one.prompt), output: countTokens(reply) });
    return reply;
  };
  const events = [];
  for await (const event of draft({ prompt, model: replies && model, ...request })) events.push(event);
  const finished = events.filter(({ artifact }) => artifact);
  const artifacts = Object.fromEntries(finished.map(({ stage, artifact }) => [stage, artifact]));
  return { sent, events, artifacts, last: events.at(-1), stages: finished.map(({ stage }) => stage) };
}

describe("a new project", () => {
  test("passes the eight stages in two calls, and each gives its artifact", async () => {
    const { stages, artifacts, last, sent } = await run([OUTLINE, onboarding]);
    expect([stages, sent.length, last.type, last.problems]).toEqual([STAGES, 2, "project", []]);
    expect(artifacts.classify.domains).not.toEqual([]);
    expect(artifacts.retrieve.operations.map(({ name }) => name)).toContain("groups.create");
    expect(artifacts.outline.workflows[0].steps[0]).toEqual({
      id: "person",
      type: "api_call",
      does: "Look up the new user",
    });
    expect(artifacts.select.operations[0]).toEqual({ name: "users.info", reason: "Gives the user's id and roles" });
    expect(artifacts.map.operations[0].steps).toEqual(["person"]);
    expect(artifacts.finalize).toEqual(artifacts.map);
  });

  test("costs at most 6,000 tokens for onboarding, sent and written together", async () => {
    const { tokens } = (await run([OUTLINE, onboarding])).last;
    expect(tokens).toMatchObject({ calls: 2, estimated: false });
    expect(tokens.output).toBe(countTokens(OUTLINE) + countTokens(onboarding));
    expect(tokens.input + tokens.output).toBeLessThanOrEqual(6000);
  });

  test("says so when its tokens are an estimate", async () => {
    const { tokens } = (await run([], { model: async () => onboarding })).last;
    expect(tokens).toMatchObject({ calls: 1, estimated: true, output: Math.ceil(onboarding.length / 4) });
  });

  test("gets a new appId, whatever id the model chose", async () => {
    const reply = `Here you go.\n\`\`\`yaml\n${onboarding}appId: ${APP_ID}\nlayout: 3\n\`\`\``;
    const [{ last }, again] = [await run([OUTLINE, reply]), await run([OUTLINE, reply])];
    const { appId, ...rest } = parseProject(last.text).value;
    expect(rest).toEqual(parseProject(onboarding).value);
    expect(appId).toMatch(UUID);
    expect([APP_ID, parseProject(again.last.text).value.appId]).not.toContain(appId);
  });

  test("is written from the signatures and the parts of the guide that its outline needs", async () => {
    const [first, second] = (await run([OUTLINE, onboarding])).sent;
    expect(first.prompt).toMatch(/^groups\.create: .*^IPostUserCreated: .*# The job\nWhen a new/ms);
    for (const part of ["groups.create({name: string", "performedBy?", "- join (anyRoom.invite)"]) {
      expect(second.prompt).toContain(part);
    }
    expect(first.prompt + second.prompt).not.toContain('"properties"');
    expect(second.systemPrompt).toContain("Trigger event");
    expect(second.systemPrompt).not.toMatch(/Trigger schedule|- wait:|Workflow state/);
  });

  test("gets those parts for a request in any language", async () => {
    const outline = JSON.stringify({
      ...JSON.parse(outlineWith("me", "a", ["schedule"])),
      uses: ["singleton", "state"],
    });
    const { sent } = await run([outline, onboarding], { prompt: "毎朝あいさつして" });
    expect(sent[1].systemPrompt).toMatch(/Trigger schedule.*Workflow singleton.*Workflow state/s);
  });

  test("is told what a pre-event may answer", async () => {
    const { sent } = await run([outlineWith("me", "a", ["IPreMessageSentModify"]), onboarding]);
    expect(sent[1].systemPrompt).toContain("onError");
    expect(sent[1].prompt).toContain("-> output {prevent?: boolean, reason?: string, patch?: {text?: string");
  });

  test.each(examples)("is taken from a model that writes $name at once", async (example) => {
    const { stages, last, sent } = await run([example.text], { prompt: example.prompt });
    expect([stages, last.type, sent.length]).toEqual([STAGES, "project", 1]);
  });
});

describe("the outline", () => {
  test("can look for more operations", async () => {
    const { sent, last } = await run(['{"search": ["create a custom emoji"]}', OUTLINE, onboarding]);
    expect(sent.slice(0, 2).map((one) => one.prompt.includes("emoji-custom."))).toEqual([false, true]);
    expect(last.type).toBe("project");
  });

  test.each([
    { given: outlineWith("chat.postMesage"), want: "no operation `chat.postMesage`" },
    { given: outlineWith("me", "a", ["IPostLunch"]), want: "no trigger or event `IPostLunch`" },
    { given: '{"outline": [{"name": "a"}]}', want: "outline.0.steps" },
    { given: OUTLINE.slice(0, 200), want: "not valid JSON" },
    { given: "Which channels do you mean?", want: "It said only" },
  ])("is asked for again after $want", async ({ given, want }) => {
    const { sent, last } = await run([given, `Sure! ${OUTLINE} Anything else?`, onboarding]);
    expect(sent[1].prompt).toContain(want);
    expect(last.type).toBe("project");
  });
});

describe("a repair", () => {
  test("names the line, the fix and the signature of what was meant", async () => {
    const { stages, sent, last } = await run([outlineWith("me"), mistyped, onboarding], { prompt: "Do the usual" });
    expect([stages.slice(5).join(" "), last.type]).toEqual(["refine validate refine validate finalize", "project"]);
    expect(sent[2].prompt).toMatch(/At \/workflows\/0\/steps\/0\/operationId, `operationId: users.inof`.*users\.info/);
    for (const part of ["\nusers.info(", "Do the usual", mistyped.trim()]) expect(sent[2].prompt).toContain(part);
  });

  test("names the line of a fault of syntax", async () => {
    const unquoted = onboarding.replace('"@{{params.username}}"', "@{{params.username}}");
    const { last, sent } = await run([OUTLINE, unquoted, onboarding]);
    expect(sent[2].prompt).toMatch(/line \d+: channel: @\{\{params.username\}\}/);
    expect(last.type).toBe("project");
  });

  test.each([
    { given: [mistyped], calls: 5, want: /1 error\. The model could not repair it in 3 tries/ },
    { given: [mistyped, "Sorry about that!"], calls: 5, want: /could not repair/ },
    { given: [mistyped, "workflows: ["], calls: 5, want: /could not repair/ },
    { given: [mistyped, new Error("Raise the quota.")], calls: 3, want: /Its repair failed\. Raise the quota\./ },
  ])("that fails leaves the draft, marked as unfinished: $want", async ({ given, calls, want }) => {
    const { last, sent } = await run([OUTLINE, ...given]);
    expect([last.type, sent.length, last.message]).toEqual(["unfinished", calls, expect.stringMatching(want)]);
    expect(last.text).toContain(mistyped.trim());
    expect(last.problems[0].message).toContain("users.inof");
  });
});

test.each([
  {
    given: ["Happy to help!"],
    calls: 3,
    type: "error",
    want: /no outline\. It said only: "Happy to help!".*LLM_MODEL/,
  },
  { given: [OUTLINE, "Happy to help!"], calls: 5, type: "error", want: /wrote no project\. It said: "Happy to help!"/ },
  { given: [OUTLINE], calls: 5, type: "error", want: /wrote no project/ },
  { given: [outlineWith("coffee.brew")], calls: 3, type: "error", want: /no operation `coffee.brew`/ },
  { given: [new Error("Check LLM_API_KEY.")], calls: 1, type: "error", want: /^Check LLM_API_KEY\.$/ },
  { given: ['{"cannot": "It brews nothing."}'], calls: 1, type: "cannot", want: /^It brews nothing\.$/ },
  { given: [OUTLINE, "cannot: No such field."], calls: 2, type: "cannot", want: /^No such field\.$/ },
  { given: ['Hm. {"question": "Which CRM?"}'], calls: 1, type: "question", want: /^Which CRM\?$/ },
])("no draft is passed off: $want", async ({ given, calls, type, want }) => {
  const { last, sent } = await run(given);
  expect([last.type, sent.length, last.message, last.text]).toEqual([
    type,
    calls,
    expect.stringMatching(want),
    undefined,
  ]);
});

describe("a swap", () => {
  const swapped = async () =>
    swapOperation((await run([OUTLINE, onboarding])).artifacts.finalize, "groups.invite", "anyRoom.invite");

  test("redoes only the later stages, and holds the model to the user's choice", async () => {
    const good = invitingAnywhere(onboarding);
    const { sent, stages, last, artifacts } = await run([onboarding, good], { selection: await swapped() });
    expect([stages[0], sent.length, last.type]).toEqual(["outline", 2, "project"]);
    expect(sent[0].prompt).toContain("- invite_buddy (anyRoom.invite)");
    expect(sent[1].prompt).toContain("`anyRoom.invite` has not taken the place of `groups.invite`");
    expect(artifacts.finalize.operations.map(({ name }) => name)).not.toContain("groups.invite");
  });

  test("in an open project changes that step alone", async () => {
    const { last, artifacts } = await run([INVITE_ANYWHERE], { selection: await swapped(), project: onboarding });
    expect(last.text).toBe(invitingAnywhere(onboarding));
    expect(artifacts.finalize.operations).toHaveLength(5);
  });
});

describe("a change", () => {
  const mine = setLayout(setValue(onboarding, ["appId"], APP_ID), 0, { join: { x: 1234, y: 5 } });
  const withoutTell = (text: string) => text.replace(/ {6}- id: tell\r?\n.*?(?= {4}output:)/s, "");

  test.each([mine, `\uFEFF${mine.replaceAll("\n", "\r\n")}`])("keeps every other byte (%#)", async (project) => {
    const request = { prompt: "Also tell the admins", project };
    const { last, sent, artifacts } = await run([outlineWith("chat.postMessage"), TELL_ADMINS], request);
    expect([last.type, last.text.includes('#admin-ops"\r'), withoutTell(last.text)]).toEqual([
      "project",
      project !== mine,
      project,
    ]);
    expect(artifacts.finalize.operations).toEqual([
      { name: "chat.postMessage", reason: "Posts by name", steps: ["tell"] },
    ]);
    for (const one of sent) {
      expect(one.prompt).toContain(onboarding.trim());
      expect(one.prompt).not.toMatch(new RegExp(`${APP_ID}|1234`));
    }
  });

  test("may come as the whole project", async () => {
    const reply = JSON.stringify(parseProject(onboarding.replace("Greet them", "Say hello")).value);
    expect((await run([reply], { project: mine })).last.text).toBe(mine.replace("Greet them", "Say hello"));
  });

  test("leaves an older error alone, and does not hide it", async () => {
    const { last, sent } = await run([outlineWith("chat.postMessage"), TELL_ADMINS], { project: mistyped });
    expect([last.type, sent.length, withoutTell(last.text)]).toEqual(["unfinished", 2, mistyped]);
  });

  test("that changes nothing says so", async () => {
    const { last } = await run([outlineWith("me"), "workflows: []"], { project: mine });
    expect(last).toMatchObject({ type: "error", message: expect.stringContaining("changed nothing") });
  });
});

test("without a model, the prompt gives a search result", async () => {
  const { stages, last } = await run(undefined);
  expect([stages, last.type, last.example]).toEqual([["classify", "retrieve"], "search-result", "Onboard a new user"]);
  expect(last.operations.map(({ name }) => name)).toContain("groups.create");
  expect(last.events.map(({ name }) => name)).toContain("IPostUserCreated");
  expect(last.howToAddModel).toMatch(/LLM_PROVIDER.*LLM_MODEL.*LLM_API_KEY/);
  expect(parseProject(last.text).value.appId).toMatch(UUID);
});

test("a job that no event starts is not drawn to an example with one", async () => {
  expect((await run(undefined, { prompt: "Archive idle channels" })).last.example).toBe("Find abandoned channels");
});

test.each([0, 2])("a draft that is aborted in call %i ends without an outcome", async (call) => {
  const controller = new AbortController();
  const replies = [OUTLINE, mistyped].slice(0, call);
  const model = async (_, signal) => {
    if (replies.length === 0) controller.abort();
    signal.throwIfAborted();
    return replies.shift();
  };
  const { events } = await run([], { model, signal: controller.signal });
  expect(events.at(-1)).toMatchObject({ type: "stage", stage: call ? "refine" : "outline" });
});
