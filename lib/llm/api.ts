import { APICallError, type FinishReason, generateText, type LanguageModel, RetryError, type UserContent } from "ai";
import { excerpt, refusal } from "./failure.ts";
import type { ModelRequest, Reply } from "./request.ts";
import type { ApiSettings } from "./settings.ts";

// The SDK would print its warnings on standard output, where a server speaks MCP.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** A redirect would carry the key to whichever host it names. */
const fetchHere: typeof fetch = (url, options) => fetch(url, { ...options, redirect: "manual" });

export async function askApi(settings: ApiSettings, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
  try {
    const { text, finishReason, usage } = await generateText({
      model: await loadModel(settings),
      system: request.systemPrompt,
      messages: [{ role: "user", content: contentOf(request) }],
      maxOutputTokens: request.maxTokens,
      abortSignal: signal,
    });
    const { inputTokens: input, outputTokens: output = 0 } = usage;
    return { text, ending: endingOf(finishReason, settings), usage: input ? { input, output } : undefined };
  } catch (error) {
    throw explain(RetryError.isInstance(error) ? error.lastError : error, settings);
  }
}

async function loadModel({ provider, model, apiKey, baseUrl }: ApiSettings): Promise<LanguageModel> {
  const options = { apiKey, baseURL: baseUrl, fetch: fetchHere };
  switch (provider) {
    case "google":
      return (await import("@ai-sdk/google")).createGoogleGenerativeAI(options)(model);
    case "openai":
      // Chat completions, because the default Responses API stores each exchange with OpenAI.
      return (await import("@ai-sdk/openai")).createOpenAI(options).chat(model);
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(options)(model);
    case "openai-compatible":
      return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({ ...options, name: provider })(model);
  }
}

function contentOf({ prompt, content = [] }: ModelRequest): UserContent {
  const parts = content.map((part) =>
    // As bytes, since the SDK downloads a string that looks like an address.
    part.type === "image"
      ? { type: part.type, image: Buffer.from(part.data, "base64"), mediaType: part.mimeType }
      : part,
  );
  return [{ type: "text", text: prompt }, ...parts];
}

function endingOf(reason: FinishReason, { provider }: ApiSettings): Reply["ending"] {
  if (reason === "length") return "cut-off";
  // Self-hosted servers have words of their own, such as `eos`, for an ordinary end.
  return reason === "stop" || (reason === "other" && provider === "openai-compatible") ? "complete" : "blocked";
}

function explain(error: unknown, { provider, baseUrl }: ApiSettings): unknown {
  if (!APICallError.isInstance(error)) return error;
  const { statusCode, message } = error;
  if (statusCode !== undefined && statusCode >= 300) return refusal(statusCode, message);
  const fault = statusCode === undefined ? "could not be reached" : `gave no ${provider} reply`;
  return new Error(`${baseUrl} ${fault}: ${excerpt(message)} Check LLM_PROVIDER and LLM_BASE_URL.`);
}
