import { existsSync } from "node:fs";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { ServerDefinition } from "./definition.ts";
import { readEnvironment } from "./environment.ts";
import { createHost, type Host } from "./host.ts";
import { log, messageOf } from "./log.ts";
import { createMcpServer } from "./mcp/server.ts";
import { assertEmbedded, dataFolderOf } from "./store/variables.ts";

/** A client has listed the tools by then. */
const LOOK_AFTER_MS = 5000;

/** Serves stdio, or HTTP with `--http`. It resolves once the server is ready; a failed start sets the exit code. */
export async function serve(definition: ServerDefinition): Promise<void> {
  const options = process.argv.slice(2);
  const unknown = options.find((option) => option !== "--http");
  if (unknown !== undefined) {
    log(`Unknown argument ${JSON.stringify(unknown)}. Give none to serve stdio, or --http to serve HTTP.`);
    process.exitCode = 2;
    return;
  }
  try {
    const host = createHost(definition, await readEnvironment(definition.root));
    if (definition.loadStore && !definition.plan.postgres) assertEmbedded(host.env);
    if (!definition.loadStore && host.env.DATABASE_URL)
      log("DATABASE_URL is not used: no workflow of this server has a trigger, a wait or state, so it stores nothing.");
    if (options.length === 0) return listenOnStdio(host);
    const { listenOnHttp } = await import("./http/listen.ts");
    await listenOnHttp(host);
  } catch (error) {
    log(`${definition.plan.name} cannot start. ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

/** The end of the input cancels the calls under way, and nothing else keeps the process alive. */
function listenOnStdio(host: Host): void {
  // A library's stray line would corrupt the protocol.
  console.log = console.info = console.debug = console.error;
  serveStdio(({ era }) => createMcpServer(host, era), { onerror: (error) => log(error.message) });
  if (host.definition.loadStore) tendStore(host);
}

function tendStore({ definition, env, durable, stop }: Host): void {
  // A crashed server may have left runs there.
  const look = setTimeout(() => {
    if (env.DATABASE_URL || existsSync(dataFolderOf(definition.root, env)))
      durable().catch((error) => log(messageOf(error)));
  }, LOOK_AFTER_MS).unref();
  process.stdin.once("close", () => {
    clearTimeout(look);
    setImmediate(stop);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stop().then(() => process.exit()));
}
