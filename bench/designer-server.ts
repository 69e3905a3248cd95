import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

export interface DesignerServer {
  child: ChildProcess;
  url: string;
  /** Reads the whole reply, and throws for a refusal. With a body, it is a POST. */
  ask(route: string, body?: string): Promise<void>;
}

/** Runs `gantry serve`, with no rate limit, for as long as `use` does. */
export async function withDesigner(use: (server: DesignerServer) => Promise<void>): Promise<void> {
  const env = { ...process.env, GANTRY_TOKEN: "bench", GANTRY_RATE_LIMIT: "off", LLM_PROVIDER: "" };
  const child = spawn(process.execPath, ["bin/gantry.mjs", "--port", "0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [url = ""] = /http:\/\/[\d.:]+/.exec((await once(child.stdout, "data"))[0]) ?? [];
    async function ask(route: string, body?: string): Promise<void> {
      const reply = await fetch(`${url}/api/${route}`, { method: body === undefined ? "GET" : "POST", body });
      if (!reply.ok) throw new Error(`/api/${route} answered ${reply.status}: ${await reply.text()}`);
      await reply.arrayBuffer();
    }
    await use({ child, url, ask });
  } finally {
    child.kill();
  }
}

let serial = 0;

/** Each differs, so that no cache could answer. */
export const varied = (project: string): string => project.replace("Welcome", `Welcome ${serial++}`);
