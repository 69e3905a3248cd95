import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { listening, only } from "../processes.ts";

const RESTART_MS = 500;

/** An `--http` server that is started again whenever it ends, as by a supervisor. */
export class Worker {
  /** Absent while it is down. */
  url: string | undefined;
  log = "";
  /** How often it ended by itself, after it had come up. */
  crashes = 0;
  isFrozen = false;
  #child: ChildProcess | undefined;
  #isStopped = false;
  readonly #life: Promise<void>;

  constructor(file: string, env: Record<string, string>) {
    this.#life = this.#supervise(file, only({ ...env, MCP_SERVER_PORT: "0" }));
  }

  kill(): void {
    this.url = undefined;
    this.#child?.kill("SIGKILL");
  }

  /** As a machine does that is suspended: it comes back believing that it still has its runs. */
  async freeze(ms: number): Promise<void> {
    const child = this.#child;
    this.isFrozen = true;
    child?.kill("SIGSTOP");
    await sleep(ms);
    child?.kill("SIGCONT");
    this.isFrozen = false;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    this.kill();
    return this.#life;
  }

  async #supervise(file: string, env: NodeJS.ProcessEnv): Promise<void> {
    while (!this.#isStopped) {
      const child = spawn(process.execPath, [file, "--http"], { env, stdio: ["ignore", "ignore", "pipe"] });
      const closed = once(child, "close");
      this.#child = child;
      child.stderr.on("data", (text) => {
        this.log += text;
      });
      // It does not start while the database is down.
      this.url = await listening(child).catch(() => undefined);
      await closed;
      if (this.url && !child.killed) this.crashes++;
      this.url = undefined;
      await sleep(RESTART_MS);
    }
  }
}
