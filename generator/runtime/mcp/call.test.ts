import { describe, expect, test } from "vitest";
import { reply, WAYS } from "../testing/clients.ts";
import { serverFixture } from "../testing/fixture.ts";
import { sample } from "../testing/plans.ts";
import { until } from "../testing/processes.ts";

const server = serverFixture(sample, { model: true });
const accept = (content?) => () => ({ action: "accept", content });
const teal = () => reply("teal");

describe.each(WAYS)("a $era client over $over", (way) => {
  const open = (more = {}) => server.open({ ...way, ...more });

  test("lists and calls tools, and accepts every kind of result", async () => {
    const { names, call, callTool } = await open();
    expect(await names()).toEqual([...sample.workflows.map(({ name }) => name).slice(0, -1), "resume_run"]);
    expect(await callTool({ name: "posts" })).not.toHaveProperty("structuredContent");
    expect(server.workspace.posted).toEqual(["one", "two"]);
    for (const text of ["é\u2028{{1}}", null]) {
      const { structuredContent } = await callTool({ name: "echo", arguments: { the_text: text } });
      expect(structuredContent).toEqual({ status: "ok", output: { text } });
    }
    expect(await call("echo", { the_text: 1 })).toMatchObject({ status: "failed", errors: [{ step: "params" }] });
    await expect(call("hidden")).rejects.toThrow(/No tool is named "hidden"/);
  });

  test("answers with its own model and forms, and no write is repeated", async () => {
    const asked = [];
    const elicit = ({ message, requestedSchema }) => {
      asked.push([message, Object.keys(requestedSchema.properties)]);
      return { action: "accept", ...(requestedSchema.required && { content: { n: 4 } }) };
    };
    const { call } = await open({ sample: teal, elicit });
    for (const name of ["both", "asks"]) expect((await call(name)).status).toBe("ok");
    expect(server.workspace.posted).toEqual(["before", "teal", "before", "n=4"]);
    expect(asked).toEqual([
      ["Message of early", []],
      ["Message of late", []],
      ["Message of form", ["n"]],
    ]);
  });

  test("a no, a dismissal, a wrong form and a cut reply each stop the run and say what was done", async () => {
    const answers = [{ action: "decline" }, { action: "cancel" }, { action: "accept", content: { n: "four" } }];
    const { call } = await open({
      elicit: () => answers.shift(),
      sample: () => reply("te", { stopReason: "maxTokens" }),
    });
    const results = [await call("asks"), await call("asks"), await call("asks"), await call("thinks")];
    expect(results.map(({ status }) => status)).toEqual(["declined", "declined", "failed", "failed"]);
    expect(results.map(({ done }) => done)).toEqual(Array(4).fill([{ step: "before" }]));
    expect(results[3].errors[0].message).toMatch(/cut off/);
    expect(server.workspace.posted).toEqual(Array(4).fill("before"));
  });

  test("with forms but no model, the person gets the forms and the agent the prompt", async () => {
    const { call } = await open({ elicit: accept() });
    const { token, requests } = await call("both");
    expect(requests).toEqual([{ id: "idea", kind: "sampling", prompt: "Prompt of idea" }]);
    expect((await call("resume_run", { token, answers: { idea: "teal", late: true } })).status).toBe("failed");
    expect((await call("resume_run", { token, answers: { idea: "teal" } })).status).toBe("ok");
    expect(server.workspace.posted).toEqual(["before", "teal"]);
  });

  test("without forms, only a relayed question is passed on", async () => {
    const { call } = await open({ sample: teal });
    expect((await call("asks")).errors[0].message).toMatch(/relay/);
    expect(server.workspace.posted).toEqual([]);
    const { token, requests } = await call("relays");
    expect(requests).toMatchObject([
      { id: "form", kind: "elicitation", message: "Message of form", schema: { required: ["n"] } },
    ]);
    expect(await call("resume_run", { token, answers: { form: null } })).toEqual({
      status: "declined",
      done: [{ step: "before" }],
    });
  });

  test("the configured model comes before the client's", async () => {
    const { call } = await open({ sample: teal, env: server.workspace.modelEnv });
    await call("thinks");
    expect(server.workspace.posted).toEqual(["before", "configured"]);
  });

  test("a run may ask more often than the client has rounds", async () => {
    const { call } = await open({ sample: teal });
    let result = await call("thinks_long");
    if (way.era === 2026) result = await call("resume_run", { token: result.token, answers: { t8: "teal" } });
    expect(result).toEqual({ status: "ok", output: { t11: "teal" } });
  });

  test("gets progress, and its cancellation starts no further write", async () => {
    const { call } = await open();
    const [cancel, release] = [new AbortController(), server.workspace.hold()];
    const cancelled = call("posts", {}, { signal: cancel.signal }).catch(() => "cancelled");
    await until(() => server.workspace.posted.length);
    cancel.abort();
    expect(await cancelled).toBe("cancelled");
    // Once a later call is through, the cancellation has arrived.
    await call("echo", { the_text: "" });
    release();

    const progress = [];
    await call("posts", {}, { onprogress: (each) => progress.push(each) });
    expect(progress[0]).toMatchObject({ progress: 1, message: "one: ok" });
    expect(server.workspace.posted).toEqual(["one", "one", "two"]);
  });
});

test("an image reaches the client's model as a message, and the agent as a block", async () => {
  const image = { type: "image", data: "AAAA", mimeType: "image/png" };
  const withModel = await server.open({ ...WAYS[0], sample: (params) => reply(JSON.stringify(params)) });
  expect(JSON.parse((await withModel.call("looks")).output.idea)).toMatchObject({
    systemPrompt: "Be brief.",
    messages: [{ content: { text: "Prompt of idea" } }, { content: { text: "A dot:" } }, { content: image }],
  });
  const { content } = await (await server.open(WAYS[0])).callTool({ name: "looks" });
  expect(JSON.parse(content[0].text).requests).toEqual([
    { id: "idea", kind: "sampling", prompt: "Be brief.\n\nPrompt of idea\n\nA dot:" },
  ]);
  expect(content.at(-1)).toEqual(image);
});
