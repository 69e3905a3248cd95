import type { Question, RunResult } from "../../../lib/engine/outcome.ts";
import type { ContentPart } from "../../../lib/engine/plan.ts";
import type { Outcome } from "./outcome.ts";

export type Image = Extract<ContentPart, { type: "image" }>;

export type AgentRequest = Pick<Question, "id" | "kind" | "schema"> & {
  prompt?: string;
  message?: string;
  images?: Image[];
};

export type ToolResult = RunResult | { status: "needs_input"; token: string; requests: AgentRequest[] };

/** The JSON that an agent reads. */
export function toolResultOf({ result }: Outcome): ToolResult {
  if (result.status !== "needs_input") return result;
  return { status: result.status, token: result.token, requests: result.questions.map(requestOf) };
}

function requestOf(question: Question): AgentRequest {
  const { id, kind, schema } = question;
  if (kind === "elicitation") return { id, kind, message: question.message, ...(schema && { schema }) };
  const { systemPrompt, content = [] } = question;
  const texts = content.flatMap((part) => (part.type === "text" ? part.text : []));
  const images = content.filter((part) => part.type === "image");
  const prompt = [systemPrompt, question.prompt, ...texts].filter(Boolean).join("\n\n");
  return { id, kind, prompt, ...(schema && { schema }), ...(images.length > 0 && { images }) };
}
