import { expect, onTestFinished, test } from "vitest";
import { flow, projectText } from "../../testing/projects.ts";
import { put } from "../../testing/scratch.ts";
import { SLOW, serverOf } from "../../testing/servers.ts";
import { connect, WAYS } from "../testing/clients.ts";
import { startWorkspace } from "../testing/workspace.ts";

const params = { type: "object", properties: { n: { type: "integer", minimum: 1 } } };
const twice = flow("twice", [{ id: "sum", type: "transform", expression: "params.n * 2" }], {
  triggers: [],
  params: { ...params, required: ["n"] },
  output: { text: "Twice is {{steps.sum.result}}" },
});
const project = projectText([flow("one"), twice], {
  resources: [
    { name: "next", uriTemplate: "next://{n}", params, text: "{{params.n + 1}}" },
    { name: "first", uri: "next://first", mimeType: "text/markdown", text: "I am {{self.username}}" },
    { name: "data", uriTemplate: "data://{n}", workflow: "twice" },
    { name: "prose", uriTemplate: "prose://{n}", mimeType: "text/plain", workflow: "twice" },
    { name: "own", uriTemplate: "own://{n}", params, handler: "lookup" },
    { name: "unwritten", uri: "own:unwritten", handler: "unwritten" },
  ],
  prompts: [
    { name: "recap", arguments: [{ name: "room", required: true }], text: "Recap {{params.room}}" },
    { name: "talk", arguments: [{ name: "topic" }], handler: "talk" },
  ],
});

test("resources and prompts come from text, a workflow or a handler, in both eras", SLOW, async () => {
  const { cwd, file, succeeds } = await serverOf(project);
  put(cwd, {
    "src/handlers/lookup.ts": "export default async (input: { n: number }) => input;",
    "src/handlers/talk.ts": `export default (input: { topic?: string }) => [{ role: "assistant" as const, text: input.topic ?? "none" }];`,
  });
  await succeeds("typecheck");
  await succeeds("build");
  const workspace = await startWorkspace();
  onTestFinished(workspace.close);

  for (const way of WAYS) {
    const { client } = await connect(file, { ...way, env: workspace.env });
    const read = async (uri) => (await client.readResource({ uri })).contents[0];
    const get = async (name, args?) => (await client.getPrompt({ name, arguments: args })).messages;
    expect((await client.listResources()).resources.map(({ name }) => name)).toEqual(["first", "unwritten"]);
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(4);
    expect((await client.listPrompts()).prompts[0]).toEqual({
      name: "recap",
      arguments: [{ name: "room", required: true }],
    });

    expect(await read("next://41")).toEqual({ uri: "next://41", mimeType: "text/plain", text: "42" });
    expect(await read("next://first")).toMatchObject({ mimeType: "text/markdown", text: "I am bot" });
    expect(await read("data://2")).toMatchObject({ mimeType: "application/json", text: '{"text":"Twice is 4"}' });
    expect((await read("prose://2")).text).toBe("Twice is 4");
    expect((await read("own://3")).text).toBe('{"n":3}');
    await expect(read("next://0")).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining("n: 0 is less"),
    });
    await expect(read("own:unwritten")).rejects.toThrow("src/handlers/unwritten.ts");
    await expect(read("other://a")).rejects.toThrow("not found");

    expect(await get("recap", { room: "{{1}}" })).toEqual([
      { role: "user", content: { type: "text", text: "Recap {{1}}" } },
    ]);
    expect(await get("talk")).toEqual([{ role: "assistant", content: { type: "text", text: "none" } }]);
    await expect(get("recap")).rejects.toThrow('"room" is required');
    await expect(get("constructor")).rejects.toThrow("No prompt is named");
  }
});
