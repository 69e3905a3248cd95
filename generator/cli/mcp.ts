import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { keepCatalogFresh } from "../catalog/refresh.ts";
import { createAuthoringServer } from "../mcp/server.ts";
import { log } from "../runtime/log.ts";
import { readArguments } from "./arguments.ts";

/** The process lives on until its input ends. */
export async function mcpCommand(args: string[], root: string): Promise<number> {
  readArguments(args, {}, 0);
  serveStdio(createAuthoringServer, { onerror: (error) => log(error.message) });
  keepCatalogFresh(root);
  return 0;
}
