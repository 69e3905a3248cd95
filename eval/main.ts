// `npm run eval -- [FILE]` drafts each request with the configured model, and reports how far the drafts get.
import { createReadStream } from "node:fs";
import { resolve } from "node:path";
import { readArguments } from "../generator/cli/arguments.ts";
import { printable } from "../generator/cli/terminal.ts";
import { readText } from "../generator/read-text.ts";
import { readEnvironment } from "../generator/runtime/environment.ts";
import { messageOf } from "../generator/runtime/log.ts";
import { configuredModel } from "../lib/llm/model.ts";
import { rowOf, summaryOf } from "./report.ts";
import { requestsIn } from "./requests.ts";
import { type Score, score } from "./score.ts";

async function readRequests(file: string): Promise<string[]> {
  try {
    const requests = requestsIn(await readText(createReadStream(file)));
    if (requests.length === 0) throw new Error("It holds no request.");
    return requests;
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`);
  }
}

async function main(): Promise<void> {
  const [given] = readArguments(process.argv.slice(2), {}, 1).positionals;
  // npm runs a script in the package's folder, wherever the user stands.
  const requests = await readRequests(given ? resolve(process.env.INIT_CWD ?? "", given) : "eval/requests.txt");
  const env = await readEnvironment(".");
  const model = configuredModel(env);
  if (!model) throw new Error("No model is configured. Set LLM_PROVIDER, LLM_MODEL and LLM_API_KEY.");

  console.log(printable(`Drafting ${requests.length} requests with ${env.LLM_MODEL} (${env.LLM_PROVIDER}).\n`));
  const scores: Score[] = [];
  for (const request of requests) {
    const scored = await score(request, model);
    // A wrong key says nothing about the model, and would fail every other request too.
    if (scores.length === 0 && scored.tokens.calls === 0) throw new Error(scored.detail);
    scores.push(scored);
    console.log(printable(rowOf(scored)));
  }
  console.log(`\n${summaryOf(scores)}`);
}

await main().catch((error: unknown) => {
  console.error(printable(messageOf(error)));
  process.exitCode = 1;
});
