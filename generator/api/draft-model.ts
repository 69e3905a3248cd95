import type { DraftEvent } from "../../lib/draft/stages.ts";
import { configuredModel, type Model } from "../../lib/llm/model.ts";
import type { OwnKey } from "../../lib/llm/own-key.ts";
import { readSettings } from "../../lib/llm/settings.ts";
import { isLocal } from "./guard.ts";
import { Refusal } from "./refusal.ts";

/** It reads nothing of the operator's, so the key goes to its provider's own address and nowhere else. */
export function visitorsModel({ provider, model, key }: OwnKey): Model | undefined {
  return configuredModel({ LLM_PROVIDER: provider, LLM_MODEL: model, LLM_API_KEY: key });
}

/** Messages name the variable at fault. A visitor has set no variable, but a key and a model. */
export function forVisitor(event: DraftEvent): DraftEvent {
  if (event.type !== "error" && event.type !== "unfinished") return event;
  const message = event.message
    .replace(
      /Check LLM_PROVIDER and LLM_BASE_URL|Redirects are not followed.*address/,
      "Gantry's operator can check its network",
    )
    .replace(" and LLM_BASE_URL", "")
    .replaceAll("LLM_API_KEY", "your own key")
    .replace(/(Check |may use )LLM_MODEL/g, "$1the model that you named")
    .replaceAll("LLM_MODEL", "model");
  return { ...event, message };
}

export function operatorsModel(request: Request): Model | undefined {
  let model: Model | undefined;
  try {
    model = configuredModel(process.env);
  } catch (error) {
    throw new Refusal(503, "model-settings", (error as Error).message);
  }
  if (!model || readSettings(process.env).provider !== "gemini-cli" || isLocal(request)) return model;
  const message =
    "LLM_PROVIDER is gemini-cli, which drafts only for the user of its own machine, and this Gantry is hosted. " +
    "Use your own key, or have the operator set another LLM_PROVIDER.";
  throw new Refusal(403, "model-settings", message);
}
