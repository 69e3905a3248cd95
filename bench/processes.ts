import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const only = (env: Record<string, string>): NodeJS.ProcessEnv => ({ NODE_ENV: "production", ...env });

export const execute = promisify(execFile);
export const gantry = (...args: string[]): Promise<unknown> =>
  execute(process.execPath, ["bin/gantry.mjs", ...args], { env: only({}) });
export const bareNode = (): Promise<unknown> => execute(process.execPath, ["-e", "0"], { env: only({}) });

export async function residentMegabytes({ pid }: ChildProcess): Promise<number> {
  return Number((await execute("ps", ["-o", "rss=", "-p", String(pid)])).stdout) / 1024;
}

/** The address that a server prints once it is up. */
export function listening(child: ChildProcess): Promise<string> {
  return new Promise((resolve, reject) => {
    child
      .on("exit", () => reject(new Error("The server ended.")))
      .stderr?.on("data", (text) => {
        const [url] = /http:\/\/\S+/.exec(String(text)) ?? [];
        if (url) resolve(url);
      });
  });
}

interface Reply {
  tools?: unknown[];
  content?: { text: string }[];
  isError?: boolean;
}

export interface Client {
  child: ChildProcess;
  request(method: string, params?: unknown): Promise<Reply>;
  /** Gives the result's text, and throws if the tool failed. */
  call(name: string, args?: unknown): Promise<string>;
}

/** The least that a 2025-era stdio client can do, so that the time measured is the server's. */
export async function connect(file: string, env: Record<string, string>): Promise<Client> {
  const child = spawn(process.execPath, [file], { env: only(env), stdio: ["pipe", "pipe", "ignore"] });
  const lines = createInterface(child.stdout);
  const send = (message: object): boolean => child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;

  async function request(method: string, params: unknown = {}): Promise<Reply> {
    send({ id: ++id, method, params });
    const [line] = await once(lines, "line");
    const { result, error } = JSON.parse(line);
    if (error || result.isError) throw new Error(`${method} failed: ${line.slice(0, 500)}`);
    return result;
  }

  child.on("exit", (code) => code && lines.emit("error", new Error(`${file} exited with ${code}`)));
  await request("initialize", {
    protocolVersion: "2025-11-25",
    capabilities: {},
    clientInfo: { name: "bench", version: "1" },
  });
  send({ method: "notifications/initialized" });
  const call = async (name: string, args: unknown = {}): Promise<string> =>
    (await request("tools/call", { name, arguments: args })).content?.[0]?.text ?? "";
  return { child, request, call };
}
