import { type GetPromptResult, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/server";
import type { Host } from "../host.ts";
import type { ToolCall } from "../runs/caller.ts";
import { PROMPT_RESULT, type PromptResult } from "./results.ts";
import { readSource, soleText } from "./source.ts";

export async function getPrompt(host: Host, { name, args }: ToolCall, signal: AbortSignal): Promise<GetPromptResult> {
  const prompt = host.definition.plan.prompts?.find((one) => one.name === name);
  if (!prompt) {
    const message = `No prompt is named ${JSON.stringify(name)}. prompts/list names them all.`;
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
  }
  const subject = `The prompt ${JSON.stringify(name)}`;
  const value = await readSource(host, prompt, { subject, args, result: PROMPT_RESULT, signal });
  // A handler's result was validated.
  const result = prompt.workflow === undefined ? (value as PromptResult) : (soleText(value) ?? JSON.stringify(value));
  const messages = typeof result === "string" ? [{ role: "user" as const, text: result }] : result;
  return {
    description: prompt.description,
    messages: messages.map(({ role, text }) => ({ role, content: { type: "text", text } })),
  };
}
