import type { StepContext } from "../context.ts";
import type { ContentPart, SamplingPlan } from "../plan.ts";
import type { SamplingRequest } from "../ports.ts";
import { describe } from "../render.ts";
import { faultIn } from "../schema.ts";
import { askCaller, askPort, assertWay, decline } from "./ask.ts";

const wantsJson = (step: SamplingPlan): boolean => step.responseFormat === "json" || step.responseSchema !== undefined;

export async function sampling(step: SamplingPlan, context: StepContext): Promise<unknown> {
  const request = await requestOf(step, context);
  context.page.show(request);
  assertWay(step, context);
  const reply = await ask(request, step, context);
  if (!wantsJson(step)) {
    if (!reply.trim()) throw new Error("The model's reply is empty.");
    return reply;
  }
  const first = readJson(reply, step);
  if (!first.fault) return first.value;
  const prompt = `${request.prompt}\n\nAn earlier reply could not be used. ${first.fault} Reply with the JSON alone.`;
  const second = readJson(await ask({ ...request, prompt }, step, context), step);
  if (second.fault) throw new Error(`Asked twice, the model did not give the JSON wanted. ${second.fault}`);
  return second.value;
}

async function requestOf(step: SamplingPlan, context: StepContext): Promise<SamplingRequest> {
  const { text } = context.renderer();
  const { maxTokens, responseSchema: schema } = step;
  const prompt = await text(step.prompt, "prompt");
  const instructions = step.systemPrompt ? [await text(step.systemPrompt, "systemPrompt")] : [];
  if (wantsJson(step))
    instructions.push(`Reply with JSON alone${schema ? `, fitting this JSON Schema: ${JSON.stringify(schema)}` : "."}`);
  const content: ContentPart[] = [];
  for (const part of step.content ?? [])
    content.push(
      part.type === "text"
        ? { ...part, text: await text(part.text, "content.text") }
        : {
            ...part,
            data: await text(part.data, "content.data"),
            mimeType: await text(part.mimeType, "content.mimeType"),
          },
    );
  return {
    kind: "sampling",
    prompt,
    ...(instructions.length > 0 && { systemPrompt: instructions.join("\n\n") }),
    ...(maxTokens && { maxTokens }),
    ...(content.length > 0 && { content }),
    ...(schema && { schema }),
  };
}

async function ask(request: SamplingRequest, step: SamplingPlan, context: StepContext): Promise<string> {
  const { model, standIn } = context.run.ports;
  if (standIn) return textOf(await askPort(async (signal) => standIn(step, request, signal), context), wantsJson(step));
  if (model) return askPort((signal) => model(request, signal), context);
  return (await askCaller(request, (answer) => (answer === null ? null : textOf(answer)), context)) ?? decline(context);
}

/** A stand-in is the step's result, so for JSON a string is a JSON string; from a caller it is the reply's text. */
const textOf = (answer: unknown, asJson = false): string =>
  typeof answer === "string" && !asJson ? answer : JSON.stringify(answer);

function readJson(reply: string, { responseSchema }: SamplingPlan): { value?: unknown; fault?: string } {
  let value: unknown;
  try {
    value = JSON.parse(reply.trim().replace(/^(````?|~~~)(?:json[c5]?|javascript|js)?(.*)\1$/is, "$2"));
  } catch {
    return { fault: `This is not JSON: ${describe(reply)}` };
  }
  return { value, fault: responseSchema && faultIn(value, responseSchema) };
}
