import { randomUUID } from "node:crypto";
import {
  createMcpHandler,
  isLegacyRequest,
  isSpecType,
  WebStandardStreamableHTTPServerTransport as Transport,
} from "@modelcontextprotocol/server";
import { ExpiringMap } from "../expiring-map.ts";
import type { Host } from "../host.ts";
import { createMcpServer } from "../mcp/server.ts";

/** Most clients never end their session. One that lost its session gets a 404, and starts another. */
export const SESSIONS = { size: 500, lifetimeMs: 24 * 3_600_000 };

/** `/mcp`. A client of the 2025 era can be asked something only within a session, so it gets one. */
export function createMcpEndpoint(host: Host): (request: Request) => Promise<Response> {
  const modern = createMcpHandler(() => createMcpServer(host, "modern"), { legacy: "reject" });
  const sessions = new ExpiringMap<Transport>({ ...SESSIONS, onDrop: (transport) => void transport.close() });

  /** It refuses all but `initialize`, and is kept only from then on. */
  async function newSession(): Promise<Transport> {
    const transport: Transport = new Transport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => sessions.set(id, transport),
      onsessionclosed: (id) => sessions.delete(id),
    });
    // A cancelled call gets no response, so nothing else would end its stream.
    transport.onmessage = (message) => {
      const requestId = isSpecType.CancelledNotification(message) ? message.params.requestId : undefined;
      if (requestId !== undefined) transport.closeSSEStream(requestId);
    };
    await createMcpServer(host, "legacy").connect(transport);
    return transport;
  }

  return async (request) => {
    if (!(await isLegacyRequest(request))) return modern.fetch(request);
    const id = request.headers.get("mcp-session-id");
    if (id === null) return (await newSession()).handleRequest(request);
    const session = sessions.get(id);
    if (!session) {
      const error = { code: -32001, message: "Session not found. Initialize a new one." };
      return Response.json({ jsonrpc: "2.0", id: null, error }, { status: 404 });
    }
    sessions.set(id, session);
    return session.handleRequest(request);
  };
}
