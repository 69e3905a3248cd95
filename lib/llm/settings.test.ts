import { expect, test } from "vitest";
import { configuredModel } from "./model.ts";
import { readSettings } from "./settings.ts";

const whole = { LLM_PROVIDER: "openai", LLM_MODEL: "small", LLM_API_KEY: "key-for-tests" };

test.each([{}, { LLM_PROVIDER: "", LLM_MODEL: " " }, { OPENAI_API_KEY: "other" }])("%o gives no model", (given) => {
  expect(configuredModel(given)).toBeUndefined();
});

test("a half-set configuration is an error, not the absence of a model", () => {
  expect(() => configuredModel({ LLM_API_KEY: "key-for-tests" })).toThrow(/^LLM_PROVIDER is not set/);
});

test.each([
  { given: { LLM_PROVIDER: "constructor" }, want: "google, openai, anthropic, openai-compatible, gemini-cli" },
  { given: { LLM_MODEL: "" }, want: "LLM_MODEL is not set" },
  { given: { LLM_API_KEY: undefined, OPENAI_API_KEY: "other" }, want: "LLM_API_KEY is not set" },
  { given: { LLM_API_KEY: "two\nlines" }, want: "LLM_API_KEY holds a space, a line break" },
  { given: { LLM_PROVIDER: "openai-compatible" }, want: "LLM_BASE_URL is not set" },
  { given: { LLM_BASE_URL: "localhost:11434" }, want: "LLM_BASE_URL must be" },
  { given: { LLM_BASE_URL: "http://ann:password@127.0.0.1/v1" }, want: "LLM_BASE_URL must be" },
  { given: { LLM_PROVIDER: "gemini-cli", LLM_API_KEY: "", LLM_BASE_URL: "http://127.0.0.1" }, want: "LLM_API_KEY" },
])("refuses $given", ({ given, want }) => {
  expect(() => readSettings({ ...whole, ...given })).toThrow(want);
});

test("trims values, and takes no address from an SDK's own variable", () => {
  expect(readSettings({ ...whole, LLM_API_KEY: " key-for-tests\r", OPENAI_BASE_URL: "http://127.0.0.1" })).toEqual({
    provider: "openai",
    model: "small",
    apiKey: "key-for-tests",
    baseUrl: "https://api.openai.com/v1",
  });
});
