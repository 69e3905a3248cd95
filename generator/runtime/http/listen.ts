import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Environment } from "../definition.ts";
import type { Host } from "../host.ts";
import { log, messageOf } from "../log.ts";
import { createRouter } from "./router.ts";

const ADVICE: Record<string, string> = {
  EADDRINUSE: "The port is in use. Stop the program that has it, or set MCP_SERVER_PORT to another.",
  EACCES: "This user may not open the port. Set MCP_SERVER_PORT to one above 1023.",
};

export async function listenOnHttp(host: Host): Promise<void> {
  const { env, definition } = host;
  const hostname = env.MCP_SERVER_HOST || "127.0.0.1";
  const port = portOf(env);
  const server = createServer(await createRouter(host, hostname));
  try {
    await once(server.listen(port, hostname), "listening");
  } catch (error) {
    await host.stop();
    const advice = ADVICE[(error as NodeJS.ErrnoException).code ?? ""];
    throw new Error(`${messageOf(error)}. ${advice ?? "Set MCP_SERVER_HOST to an address of this machine."}`);
  }
  if (definition.loadStore) await (await host.durable()).serve();
  // Only a server on a pipe has a string for an address.
  const bound = server.address() as AddressInfo;
  const address = bound.family === "IPv6" ? `[${bound.address}]` : bound.address;
  log(`${definition.plan.name} listens on http://${address}:${bound.port}`);

  async function stop(): Promise<void> {
    server.close();
    await host.stop();
    // That cancels the runs that are not stored. Writes under way end, and then the process does.
    setImmediate(() => server.closeAllConnections());
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, stop);
}

function portOf({ MCP_SERVER_PORT: text }: Environment): number {
  if (!text) return 3001;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`MCP_SERVER_PORT is ${JSON.stringify(text)}. Set it to a whole number from 0 to 65535.`);
}
