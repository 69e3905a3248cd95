import { CLIENT_CAPABILITIES_META_KEY, type ClientCapabilities, Server } from "@modelcontextprotocol/server";
import type { Host } from "../host.ts";
import { type Abilities, NO_ABILITIES } from "../tools/toolbox.ts";

export type Era = "legacy" | "modern";

export interface Client extends Abilities {
  era: Era;
}

let calls: Promise<typeof import("./call.ts")> | undefined;

/** One for each connection or session, and over HTTP one for each request of the 2026 era. */
export function createMcpServer(host: Host, era: Era): Server {
  const { name, version } = host.definition.plan;
  const server = new Server({ name, version }, { capabilities: { tools: {} } });

  server.setRequestHandler("tools/list", async () => ({
    // In the 2026 era each request declares its own abilities, so one list has to serve them all.
    tools: await host.toolbox.list(era === "modern" ? NO_ABILITIES : abilitiesOf(server.getClientCapabilities())),
  }));

  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const envelope: { [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities } = context.mcpReq.envelope ?? {};
    const declared = era === "modern" ? envelope[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities();
    calls ??= import("./call.ts");
    const call = { name: params.name, args: params.arguments ?? {} };
    return (await calls).callTool(host, call, { era, ...abilitiesOf(declared) }, context);
  });

  host.definition.serveContent?.(server, host);
  return server;
}

function abilitiesOf({ sampling, elicitation }: ClientCapabilities = {}): Abilities {
  // An `elicitation` that names no mode is older than modes, and means forms.
  return { sampling: Boolean(sampling), elicitation: Boolean(elicitation && (elicitation.form || !elicitation.url)) };
}
