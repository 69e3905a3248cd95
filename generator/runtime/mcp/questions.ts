import {
  type CreateMessageRequest,
  type CreateMessageResultWithTools,
  type ElicitRequest,
  type ElicitRequestFormParams,
  type InputRequiredResult,
  inputRequired,
  inputResponse,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Question } from "../../../lib/engine/outcome.ts";
import type { ElicitationRequest, SamplingRequest } from "../../../lib/engine/ports.ts";
import type { Caller } from "../runs/caller.ts";
import type { Pause } from "../runs/outcome.ts";
import { WAITING } from "../runs/rounds.ts";
import type { Abilities } from "../tools/toolbox.ts";

/** MCP demands a limit. */
const DEFAULT_MAX_TOKENS = 4096;

/** The 2025 era: each question is a request of our own, on the stream of the call. */
export function directPorts({ send }: ServerContext["mcpReq"], client: Abilities): Pick<Caller, "model" | "person"> {
  // Not the SDK's minute: a person fills in the form, and in most clients approves the sampling too.
  const timeout = WAITING.lifetimeMs;
  return {
    ...(client.sampling && {
      model: async (request, signal) => textOf(await send(samplingOf(request), { signal, timeout })),
    }),
    ...(client.elicitation && {
      person: async (request, signal) => valuesOf(await send(elicitationOf(request), { signal, timeout })),
    }),
  };
}

/** The 2026 era: all questions go out as the call's result. */
export function inputRequiredOf({ token, questions }: Pause): InputRequiredResult {
  const requests = questions.map((question) => [
    question.id,
    question.kind === "sampling" ? samplingOf(question) : elicitationOf(question),
  ]);
  return inputRequired({ inputRequests: Object.fromEntries(requests), requestState: token });
}

/** A question without a response of its own kind is left out, and so is asked again. */
export function answersOf(questions: Question[], responses: Record<string, unknown>): Record<string, unknown> {
  const answers = questions.flatMap(({ id, kind }) => {
    const response = inputResponse(responses, id);
    if (kind === "sampling" && response.kind === "sampling")
      return [[id, textOf(response.result, `The reply to "${id}"`)]];
    return kind === "elicitation" && response.kind === "elicit" ? [[id, valuesOf(response)]] : [];
  });
  return Object.fromEntries(answers);
}

function samplingOf({ prompt, systemPrompt, maxTokens, content = [] }: SamplingRequest): CreateMessageRequest {
  // One part a message, since a list of parts is newer than some clients.
  const messages = [{ type: "text" as const, text: prompt }, ...content].map((part) => ({
    role: "user" as const,
    content: part,
  }));
  return {
    method: "sampling/createMessage",
    params: { messages, ...(systemPrompt && { systemPrompt }), maxTokens: maxTokens ?? DEFAULT_MAX_TOKENS },
  };
}

function elicitationOf({ message, schema }: ElicitationRequest): ElicitRequest {
  const { properties = {}, required } = schema ?? {};
  // The checker admits only forms of flat primitives, which is what the SDK's type demands.
  const requestedSchema = { type: "object", properties, required } as ElicitRequestFormParams["requestedSchema"];
  return { method: "elicitation/create", params: { message, requestedSchema } };
}

function textOf({ content, stopReason }: CreateMessageResultWithTools, subject = "The reply"): string {
  if (stopReason === "maxTokens") throw new Error(`${subject} was cut off at the token limit. Raise maxTokens.`);
  const text = [content]
    .flat()
    .map((part) => (part.type === "text" ? part.text : ""))
    .join("");
  if (!text.trim()) throw new Error(`${subject} has no text. Try again, or set the LLM_ variables on the server.`);
  return text;
}

function valuesOf(result: { action: string; content?: Record<string, unknown> }): Record<string, unknown> | null {
  return result.action === "accept" ? (result.content ?? {}) : null;
}
