import type { Plan } from "../../../lib/engine/plan.ts";
import { type Part, runtimes } from "./part.ts";

const MODEL: Part = {
  runtime: runtimes.model,
  members: ['loadModel: () => import("./engine/llm/model.ts")'],
  variables: [
    {
      name: "LLM_PROVIDER",
      meaning: "google, openai, anthropic, openai-compatible or gemini-cli. Unset, the client answers.",
    },
    { name: "LLM_MODEL", meaning: "The model's name at that provider." },
    { name: "LLM_API_KEY", meaning: "The provider's key." },
    { name: "LLM_BASE_URL", meaning: "The provider's address. Needed for openai-compatible." },
  ],
};

export function modelPart({ workflows }: Plan): Part | undefined {
  return workflows.some(({ steps }) => steps.some(({ type }) => type === "sampling")) ? MODEL : undefined;
}
