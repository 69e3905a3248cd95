import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Cluster {
  /** The address of one of its databases. It begins with `postgres`. */
  urlOf(database: string): string;
  /** `crash` ends it with no checkpoint, so that it has to recover. */
  stop(how?: "clean" | "crash"): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** PostgreSQL refuses to run as root. */
function owner(): { uid: number; gid: number } | undefined {
  const id = (option: string): number => Number(execFileSync("id", [option, "nobody"]));
  return process.getuid?.() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
}

/** A PostgreSQL of its own, from the programs in `bin`: in a temporary folder, on a free loopback port, with a password. */
export async function startCluster(bin: string, settings: string[] = []): Promise<Cluster> {
  const [user, password] = [owner(), randomUUID()];
  // Root's own temporary folder may be closed to others.
  const folder = mkdtempSync(join(user ? "/tmp" : tmpdir(), "gantry-postgres-"));
  writeFileSync(join(folder, "password"), password);
  if (user) for (const path of [folder, join(folder, "password")]) chownSync(path, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { ...process.env, LC_ALL: "C" } };
  const init = "-D data -U gantry -E UTF8 -A scram-sha-256 --pwfile=password --no-sync";
  await promisify(execFile)(join(bin, "initdb"), init.split(" "), options);
  const port = await freePort();
  const all = [`port=${port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", ...settings];
  let child: ChildProcess | undefined;
  const abandon = (): unknown => child?.kill("SIGQUIT");
  process.on("exit", abandon);

  const cluster: Cluster = {
    urlOf: (database) => `postgres://gantry:${password}@127.0.0.1:${port}/${database}`,
    start: () =>
      new Promise((resolve, reject) => {
        const args = ["-D", "data", ...all.flatMap((setting) => ["-c", setting])];
        let output = "";
        child = spawn(join(bin, "postgres"), args, { ...options, stdio: ["ignore", "ignore", "pipe"] });
        child.on("error", reject).on("close", () => reject(new Error(`PostgreSQL ended: ${output}`)));
        child.stderr?.on("data", (text) => {
          output = output.slice(-2000) + text;
          if (output.includes("ready to accept connections")) resolve();
        });
      }),
    async stop(how = "clean") {
      if (child?.kill(how === "clean" ? "SIGINT" : "SIGQUIT")) await once(child, "close");
    },
    async remove() {
      await cluster.stop("crash");
      process.off("exit", abandon);
      rmSync(folder, { recursive: true });
    },
  };
  await cluster.start();
  return cluster;
}
