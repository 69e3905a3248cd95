import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Turn, takeTurn } from "./agent-protocol.ts";
import { excerpt } from "./failure.ts";
import { prepareHome } from "./gemini-home.ts";
import type { ContentPart, ModelRequest, Reply } from "./request.ts";
import type { CliSettings, Environment } from "./settings.ts";

/** The CLI's raw responses. Only they tell a whole reply from one that was cut off or blocked midway. */
const RESPONSES = "responses.jsonl";

export async function askGeminiCli(
  settings: CliSettings,
  env: Environment,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<Reply> {
  const home = await mkdtemp(join(tmpdir(), "gantry-gemini-"));
  try {
    const variables = await prepareHome(home, settings, env, request);
    // With a label before it, a prompt that starts with `/` or `$` is not run as a command.
    const prompt: ContentPart[] = [{ type: "text", text: `Request:\n${request.prompt}` }, ...(request.content ?? [])];
    const turn = await runCli(home, settings.model, variables, prompt, signal);
    const file = join(home, RESPONSES);
    const responses = existsSync(file) ? await readFile(file, "utf8") : "";
    return { text: turn.text, ending: endingOf(turn, responses), usage: usageOf(responses) };
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}

async function runCli(
  cwd: string,
  model: string,
  env: Environment,
  prompt: ContentPart[],
  signal: AbortSignal,
): Promise<Turn> {
  const flags = [
    // A plain prompt on standard input would have each `@path` read as a file, and could carry no image.
    "--acp",
    `--model=${model}`,
    `--record-responses=${RESPONSES}`,
    "--extensions=none",
    // Machine-wide settings can add servers, and an empty list would allow them all.
    `--allowed-mcp-server-names=${randomUUID()}`,
  ];
  // The cast is for Next, whose types make NODE_ENV a required variable.
  const child = spawn("gemini", flags, { cwd, env: env as NodeJS.ProcessEnv, signal, killSignal: "SIGKILL" });
  const ended = new Promise<NodeJS.ErrnoException | undefined>((resolve) => {
    child.on("error", resolve).on("exit", () => resolve(undefined));
  });
  const log = text(child.stderr);
  // A CLI that ends without reading its input says why in its log.
  child.stdin.on("error", () => {});
  try {
    const turn = await takeTurn(child, cwd, prompt);
    if (turn) return turn;
    if ((await ended)?.code === "ENOENT") {
      throw new Error("LLM_PROVIDER is gemini-cli, but `gemini` is not on PATH. Run `npm i -g @google/gemini-cli`.");
    }
    throw (await ended) ?? new Error(`gemini-cli ended without an answer: ${excerpt(await log)}`);
  } finally {
    child.kill("SIGKILL");
    // Its folder can go only once it has stopped writing there.
    await log;
  }
}

/** Each chunk has the totals so far. */
function usageOf(responses: string): Reply["usage"] {
  const countOf = (kind: string): number =>
    Number([...responses.matchAll(new RegExp(`"${kind}TokenCount":(\\d+)`, "g"))].at(-1)?.[1] ?? 0);
  const input = countOf("prompt");
  return input ? { input, output: countOf("candidates") + countOf("thoughts") } : undefined;
}

function endingOf({ stopReason }: Turn, responses: string): Reply["ending"] {
  const reason = [...responses.matchAll(/"finishReason":"(\w+)"/g)].at(-1)?.[1];
  if (stopReason === "max_tokens" || reason === "MAX_TOKENS") return "cut-off";
  return stopReason === "end_turn" && reason === "STOP" ? "complete" : "blocked";
}
