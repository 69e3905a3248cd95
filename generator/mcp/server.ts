import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { CLIENT_IDS } from "../../lib/clients/clients.ts";
import manifest from "../../package.json" with { type: "json" };
import { adoptUpdate } from "../catalog/cache.ts";

const READS = { readOnlyHint: true, openWorldHint: false };

/** Gantry as an MCP server, for either era. Each tool loads on use, so that listing them is quick. */
export function createAuthoringServer(): McpServer {
  const server = new McpServer({ name: "gantry", version: manifest.version });

  server.registerTool(
    "get_capability_guide",
    {
      description:
        "Start here to build an MCP server for a Rocket.Chat job. With query: the operations and events that fit, and the project format. With domain: its operations. With neither: the domains.",
      inputSchema: z.strictObject({
        query: z.string().optional().describe("The whole job, in the user's words"),
        domain: z.string().optional(),
      }),
      annotations: READS,
    },
    answering(async (input) => (await import("./capability-guide.ts")).capabilityGuide(input)),
  );

  server.registerTool(
    "get_endpoint_schemas",
    {
      description: "The signatures of operations and events. Ask for all that the project will use at once.",
      inputSchema: z.strictObject({
        operationIds: z.array(z.string()).max(100).optional(),
        eventInterfaces: z.array(z.string()).max(100).optional(),
      }),
      annotations: READS,
    },
    answering(async (input) => (await import("./endpoint-schemas.ts")).endpointSchemas(input)),
  );

  server.registerTool(
    "generate",
    {
      description: "Checks a project and writes its server, or gives every problem with its fix and writes nothing.",
      inputSchema: z.strictObject({
        project: z.string().describe("YAML or JSON text"),
        outputDir: z.string().min(1).describe("An absolute path: a new folder, or this project's"),
        register: z.string().optional().describe(`A client to add the server to: ${CLIENT_IDS}`),
      }),
      annotations: { idempotentHint: true, openWorldHint: false },
    },
    answering(async (input) => (await import("./generate.ts")).generateProject(input)),
  );

  return server;
}

/** The SDK turns what a tool throws into a result with `isError`. */
function answering<Input>(answer: (input: Input) => Promise<string>): (input: Input) => Promise<CallToolResult> {
  return async (input) => {
    adoptUpdate();
    return { content: [{ type: "text", text: await answer(input) }] };
  };
}
