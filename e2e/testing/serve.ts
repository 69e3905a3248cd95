import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const TOKEN = "a-token-for-tests";

/** Runs `gantry serve` for as long as `use` does. It sees no model and no cache of the user's. */
export async function serve(env: Record<string, string>, use: (url: string) => Promise<void>, args: string[] = []) {
  const cache = await mkdtemp(join(tmpdir(), "gantry-cache-"));
  const noModel = { LLM_PROVIDER: "", LLM_MODEL: "", LLM_API_KEY: "", LLM_BASE_URL: "" };
  const server = spawn(process.execPath, ["bin/gantry.mjs", "serve", "--port", "0", ...args], {
    env: { ...process.env, ...noModel, GANTRY_HOST: "127.0.0.1", GANTRY_TOKEN: TOKEN, GANTRY_CACHE: cache, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const [url] = /http:\/\/\S+/.exec(line) ?? [];
      if (!url) continue;
      server.stdout.resume();
      return await use(url);
    }
    throw new Error("`gantry serve` ended without printing its address.");
  } finally {
    server.kill();
    await ended;
    await rm(cache, { recursive: true });
  }
}
