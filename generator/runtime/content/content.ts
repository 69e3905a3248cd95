import type { Server } from "@modelcontextprotocol/server";
import type { Host } from "../host.ts";

/** Serves the plan's resources and prompts. Listing them loads no engine. */
export function serveContent(server: Server, host: Host): void {
  const { resources = [], prompts = [] } = host.definition.plan;
  if (resources.length > 0) {
    server.registerCapabilities({ resources: {} });
    server.setRequestHandler("resources/list", () => ({
      resources: resources.flatMap(({ name, uri, description, mimeType }) =>
        uri ? { name, uri, description, mimeType } : [],
      ),
    }));
    server.setRequestHandler("resources/templates/list", () => ({
      resourceTemplates: resources.flatMap(({ name, uriTemplate, description, mimeType }) =>
        uriTemplate ? { name, uriTemplate, description, mimeType } : [],
      ),
    }));
    server.setRequestHandler("resources/read", async ({ params }, { mcpReq }) =>
      (await import("./resource.ts")).readResource(host, params.uri, mcpReq.signal),
    );
  }
  if (prompts.length > 0) {
    server.registerCapabilities({ prompts: {} });
    server.setRequestHandler("prompts/list", () => ({
      prompts: prompts.map(({ name, description, arguments: list }) => ({ name, description, arguments: list })),
    }));
    server.setRequestHandler("prompts/get", async ({ params: { name, arguments: args = {} } }, { mcpReq }) =>
      (await import("./prompt.ts")).getPrompt(host, { name, args }, mcpReq.signal),
    );
  }
}
