import type { Model, ModelRequest, Reply } from "./request.ts";
import { type Environment, isConfigured, readSettings, type Settings } from "./settings.ts";

export type { Model } from "./request.ts";

/** Below the five minutes after which `fetch` gives up by itself, with a message that explains nothing. */
const TIMEOUT_SECONDS = 240;

/**
 * The model that the `LLM_` variables name, or nothing when none of them is set. A half-set configuration throws, so
 * call this when a model is needed, before the work starts. The provider loads with the first request.
 */
export function configuredModel(env: Environment, timeoutSeconds = TIMEOUT_SECONDS): Model | undefined {
  if (!isConfigured(env)) return undefined;
  const settings = readSettings(env);
  return async (request, signal) => {
    const timeout = AbortSignal.timeout(timeoutSeconds * 1000);
    try {
      const reply = await ask(settings, env, request, AbortSignal.any([signal, timeout]));
      if (reply.usage) request.onUsage?.(reply.usage);
      return hideKey(textOf(reply, request), settings);
    } catch (error) {
      signal.throwIfAborted();
      if (timeout.aborted) throw new Error(`The model did not answer in ${timeoutSeconds} s. Try a faster LLM_MODEL.`);
      // A new error, since an SDK's own carries the whole request.
      const message = error instanceof Error ? error.message : String(error);
      throw new Error(hideKey(message, settings));
    }
  };
}

async function ask(settings: Settings, env: Environment, request: ModelRequest, signal: AbortSignal): Promise<Reply> {
  if (settings.provider === "gemini-cli") {
    return (await import("./gemini-cli.ts")).askGeminiCli(settings, env, request, signal);
  }
  return (await import("./api.ts")).askApi(settings, request, signal);
}

function textOf({ text, ending }: Reply, { maxTokens }: ModelRequest): string {
  if (ending === "blocked") throw new Error("The model's provider blocked the reply. Reword the prompt.");
  if (ending === "cut-off") {
    const advice = maxTokens ? `Raise maxTokens, now ${maxTokens}.` : "Ask for less, or choose another LLM_MODEL.";
    throw new Error(`The model's reply was cut off at the token limit. ${advice}`);
  }
  if (!text.trim()) throw new Error("The model's reply was empty. Try again, or choose another LLM_MODEL.");
  return text;
}

/** Local servers take any word as a key, and hiding one such as `x` or `anything` would only garble the text. */
function hideKey(text: string, { apiKey = "" }: Settings): string {
  return /^(.{0,7}|[a-z]{1,15})$/i.test(apiKey) ? text : text.replaceAll(apiKey, "[LLM_API_KEY]");
}
