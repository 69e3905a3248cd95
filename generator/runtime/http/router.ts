import type { RequestListener, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import type { Host } from "../host.ts";
import { log } from "../log.ts";
import { NO_ABILITIES } from "../tools/toolbox.ts";
import { callOverHttp } from "./call.ts";
import { createGuard, NO_TOKEN, type Refusal } from "./guard.ts";
import { createMcpEndpoint } from "./mcp-endpoint.ts";
import { MAX_BODY_BYTES, type OpenRoutes, send, serveOpen } from "./open-route.ts";

interface Route {
  methods: string[];
  /** Served without `MCP_SERVER_TOKEN`, under any host name. */
  open?: boolean;
  handle(...exchange: Parameters<RequestListener>): unknown;
}

export async function createRouter(host: Host, hostname: string): Promise<RequestListener> {
  const token = host.env.MCP_SERVER_TOKEN;
  const guard = createGuard(token, hostname);
  const routes = await routesOf(host);
  const paths = [...new Set([...routes.keys()].map((path) => path.replace(/^\/hooks\/.*/, "/hooks/<path>")))].join(
    ", ",
  );
  if (!token) log(NO_TOKEN);
  // All that refuses a request comes before its body is read.
  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const route = routes.get(path.startsWith("/call/") ? "/call/<tool>" : path.replace(/(?<=.)\/$/, ""));
    if (!route) return refuse(response, { status: 404, error: `No such path. There are ${paths}.` });
    const refusal = route.open ? undefined : guard(request.headers);
    if (refusal) return refuse(response, refusal);
    if (route.methods.includes(request.method ?? "")) return route.handle(request, response);
    const allow = route.methods.join(", ");
    refuse(response, { status: 405, error: `This path takes ${allow}.`, headers: { allow } });
  };
}

async function routesOf(host: Host): Promise<Map<string, Route>> {
  const { definition, toolbox } = host;
  const listTools = async (): Promise<Response> => Response.json({ tools: await toolbox.list(NO_ABILITIES) });
  const routes = new Map<string, Route>([
    ["/health", { methods: ["GET", "HEAD"], open: true, handle: adapt(async () => Response.json({ status: "ok" })) }],
    ["/mcp", { methods: ["GET", "POST", "DELETE"], handle: adapt(createMcpEndpoint(host)) }],
    ["/tools", { methods: ["GET"], handle: adapt(listTools) }],
    ["/call/<tool>", { methods: ["POST"], handle: adapt((request) => callOverHttp(host, request)) }],
  ]);
  const open: OpenRoutes = {
    ...(definition.loadStore && (await host.durable()).hooks),
    ...(await (await definition.loadBridge?.())?.bridgeRoutes(host)),
  };
  for (const [path, route] of Object.entries(open))
    routes.set(path, { methods: route.methods, open: true, handle: (...exchange) => serveOpen(route, ...exchange) });
  return routes;
}

function adapt(fetch: (request: Request) => Promise<Response>): Route["handle"] {
  return toNodeHandler({ fetch }, { maxRequestBodySize: MAX_BODY_BYTES, onerror: (error) => log(error.message) });
}

function refuse(response: ServerResponse, { status, error, headers }: Refusal): void {
  send(response, { status, headers, body: { error } });
}
