import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { onTestFinished, vi } from "vitest";

export const TOKEN = "server-token-0123456789";
export const AUTHORIZATION = { authorization: `Bearer ${TOKEN}` };

export const until = (condition) => vi.waitUntil(condition, { timeout: 20_000, interval: 10 });

/** Starts Node, and ends it with the test. */
export function launch(args, env = {}, finish = onTestFinished) {
  const child = spawn(process.execPath, args, { env, cwd: tmpdir() });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output[stream] += text;
    });
  }
  const exitCode = once(child, "close").then(([code]) => code);
  finish(() => void child.kill("SIGKILL"));
  return { child, output, exitCode };
}

export async function launchHttp(file, env = {}, finish = onTestFinished) {
  const launched = launch([file, "--http"], { MCP_SERVER_PORT: "0", MCP_SERVER_TOKEN: TOKEN, ...env }, finish);
  const [url] = await until(() => {
    if (launched.child.exitCode !== null) throw new Error(launched.output.stderr);
    return /http:\/\/\S+/.exec(launched.output.stderr);
  });
  return { ...launched, url };
}
