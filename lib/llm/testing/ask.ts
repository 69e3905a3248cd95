import { configuredModel } from "../model.ts";
import type { ModelRequest } from "../request.ts";
import type { Environment } from "../settings.ts";

export function ask(
  env: Environment,
  request: ModelRequest = { prompt: "Hello" },
  { signal = new AbortController().signal, timeoutSeconds = 25 } = {},
): Promise<string> {
  const model = configuredModel(env, timeoutSeconds);
  if (!model) throw new Error("The test set no LLM_ variable.");
  return model(request, signal);
}
