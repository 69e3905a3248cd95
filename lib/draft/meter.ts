import type { Model, Usage } from "../llm/request.ts";
import type { Job } from "./job.ts";
import type { Tokens } from "./stages.ts";

const CHARACTERS_PER_TOKEN = 4;

/** Asks the model, and adds up what that costs. A reply that is cut off costs too. */
export function createMeter(model: Model, signal: AbortSignal): { ask: Job["ask"]; tokens(): Tokens } {
  const spent: Tokens = { input: 0, output: 0, calls: 0, estimated: false };

  function add({ input, output }: Usage): void {
    spent.input += input;
    spent.output += output;
    spent.calls++;
  }

  async function ask(systemPrompt: string, prompt: string): Promise<string> {
    const { calls } = spent;
    const reply = await model({ systemPrompt, prompt, onUsage: add }, signal);
    if (spent.calls === calls) {
      add({ input: estimate(systemPrompt + prompt), output: estimate(reply) });
      spent.estimated = true;
    }
    return reply;
  }

  return { ask, tokens: () => ({ ...spent }) };
}

function estimate(text: string): number {
  return Math.ceil(text.length / CHARACTERS_PER_TOKEN);
}
