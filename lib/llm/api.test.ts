import { describe, expect, onTestFinished, test, vi } from "vitest";
import { completion, type Reply, startModel } from "../../e2e/hosts/model.ts";
import { ask } from "./testing/ask.ts";

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const chat = {
  path: "/v1/chat/completions",
  headers: { authorization: "Bearer scripted-key" },
  body: (text: string, reason: string) => ({
    ...completion(text, reason),
    usage: { prompt_tokens: 30, completion_tokens: 7 },
  }),
  endings: { whole: "stop", cutOff: "length", blocked: "content_filter" },
};
const providers = [
  { name: "openai", ...chat },
  { name: "openai-compatible", ...chat },
  {
    name: "anthropic",
    path: "/v1/messages",
    headers: { "x-api-key": "scripted-key" },
    body: (text: string, stop_reason: string) => ({
      type: "message",
      content: [{ type: "text", text }],
      stop_reason,
      usage: { input_tokens: 30, output_tokens: 7 },
    }),
    endings: { whole: "end_turn", cutOff: "max_tokens", blocked: "refusal" },
  },
  {
    name: "google",
    path: "/v1/models/scripted:generateContent",
    headers: { "x-goog-api-key": "scripted-key" },
    body: (text: string, finishReason: string) => ({
      candidates: [{ content: { parts: [{ text }] }, finishReason }],
      usageMetadata: { promptTokenCount: 30, candidatesTokenCount: 5, thoughtsTokenCount: 2 },
    }),
    endings: { whole: "STOP", cutOff: "MAX_TOKENS", blocked: "SAFETY" },
  },
];

async function serve(provider: string, ...replies: Reply[]) {
  const model = await startModel(replies);
  onTestFinished(model.close);
  return { ...model, env: { ...model.env, LLM_PROVIDER: provider } };
}

const ok = (body: unknown) => ({ status: 200, body });
const failure = (status: number, message: string) => ({
  status,
  headers: { "retry-after-ms": "1" },
  body: { type: "error", error: { type: "error", code: status, status: "ERROR", message } },
});

describe.each(providers)("$name", ({ name, path, headers, body, endings }) => {
  test("sends the prompt, its parts and the limit, offers no tool and prints nothing", async () => {
    const printed = [vi.spyOn(console, "info"), vi.spyOn(console, "warn"), vi.spyOn(console, "log")];
    onTestFinished(() => void vi.restoreAllMocks());
    const { env, requests } = await serve(name, ok(body("A dot", endings.whole)));
    const reply = await ask(env, {
      prompt: "これは何？",
      systemPrompt: "Be brief",
      maxTokens: 77,
      content: [
        { type: "image", data: PIXEL, mimeType: "image/png" },
        { type: "text", text: "A caption" },
      ],
    });
    expect(reply).toBe("A dot");
    expect(requests).toMatchObject([{ path, headers }]);
    const sent = JSON.stringify(requests[0].body);
    for (const part of ["これは何？", "Be brief", ":77", PIXEL, "image/png", "A caption"]) expect(sent).toContain(part);
    expect(sent).not.toContain("tool");
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  });

  test.each([
    { given: ok(body("Half a", endings.cutOff)), want: /cut off at the token limit\. Raise maxTokens, now 5\./ },
    { given: ok(body("Half a", endings.blocked)), want: /blocked the reply/ },
    { given: ok(body(" ", endings.whole)), want: /reply was empty/ },
    { given: failure(401, "Wrong key: scri****-key"), want: /^[^*]+Check LLM_API_KEY\.$/ },
    { given: failure(400, "API key not valid."), want: /Check LLM_API_KEY\.$/ },
    { given: failure(404, "No such model"), want: /404: "No such model"\. Check LLM_MODEL and LLM_BASE_URL/ },
    { given: failure(429, "Slow down"), want: /429: "Slow down"\. Try again later/ },
    {
      given: failure(500, "Bad scripted-key\n    at run (x.js:1:1)"),
      want: /500: "Bad \[LLM_API_KEY\]"\. Try again later/,
    },
    { given: ok("A web page"), want: /Check LLM_PROVIDER and LLM_BASE_URL/ },
  ])("rejects with $want", async ({ given, want }) => {
    const { env } = await serve(name, given);
    await expect(ask(env, { prompt: "Hello", maxTokens: 5 })).rejects.toThrow(want);
  });

  test("tells what a reply cost, even one that is cut off", async () => {
    const { env } = await serve(name, ok(body("Half a", endings.cutOff)));
    const onUsage = vi.fn();
    await expect(ask(env, { prompt: "Hello", onUsage })).rejects.toThrow("LLM_MODEL");
    expect(onUsage.mock.calls).toEqual([[{ input: 30, output: 7 }]]);
  });

  test.each([429, 503])("tries again after a %i", async (status) => {
    const { env } = await serve(name, failure(status, "Busy"), ok(body("Hi", endings.whole)));
    expect(await ask(env)).toBe("Hi");
  });

  test("does not take the key along a redirect", async () => {
    const other = await serve(name, "Hi");
    const { env } = await serve(name, { status: 307, body: {}, headers: { location: other.env.LLM_BASE_URL } });
    await expect(ask(env)).rejects.toThrow(/set LLM_BASE_URL to the final address/);
    expect(other.requests).toEqual([]);
  });

  test("hangs up when the signal aborts", async () => {
    const { env, requests } = await serve(name, null);
    const controller = new AbortController();
    const reply = ask(env, undefined, { signal: controller.signal });
    await vi.waitUntil(() => requests.length > 0, 20_000);
    controller.abort(new Error("Cancelled"));
    await expect(reply).rejects.toThrow("Cancelled");
    await requests[0].closed;
  });
});

test("a prompt that Google blocks outright is an error", async () => {
  const { env } = await serve("google", ok({ promptFeedback: { blockReason: "SAFETY" } }));
  await expect(ask(env)).rejects.toThrow(/blocked the reply/);
});

test("a self-hosted server needs no key, and may have its own word for the end", async () => {
  const { env, requests } = await serve("openai-compatible", ok(completion("Hi", "eos")));
  expect(await ask({ ...env, LLM_API_KEY: "" })).toBe("Hi");
  expect(requests[0].headers.authorization).toBeUndefined();
});

test.each([
  { given: "sk-0123456789", want: "Use [LLM_API_KEY]." },
  { given: "anything", want: "Use anything." },
])("a reply that holds the key $given is $want", async ({ given, want }) => {
  const { env } = await serve("openai-compatible", `Use ${given}.`);
  expect(await ask({ ...env, LLM_API_KEY: given })).toBe(want);
});

test("image data that looks like an address is not downloaded", async () => {
  const other = await serve("openai-compatible", "Hi");
  const { env } = await serve("openai-compatible", "Hi");
  await ask(env, { prompt: "Look", content: [{ type: "image", data: other.env.LLM_BASE_URL, mimeType: "image/png" }] });
  expect(other.requests).toEqual([]);
});

test("a model that does not answer times out", async () => {
  const { env } = await serve("openai-compatible", null);
  await expect(ask(env, undefined, { timeoutSeconds: 0.05 })).rejects.toThrow("did not answer in 0.05 s");
});
