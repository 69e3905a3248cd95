import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { log, messageOf } from "../log.ts";

export const MAX_BODY_BYTES = 4 * 1024 * 1024;

export interface OpenRequest {
  method: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  /** Reads it, so that a request can be refused before that. One past the limit gets a 413. */
  body(): Promise<Buffer>;
}

export interface OpenReply {
  status: number;
  /** Sent as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Served without `MCP_SERVER_TOKEN` and under any host name, so it checks a secret of its own. A rejection is a 503. */
export interface OpenRoute {
  methods: string[];
  answer(request: OpenRequest): Promise<OpenReply>;
}

/** By path, such as `/bridge`. */
export type OpenRoutes = Record<string, OpenRoute>;

class TooLarge extends Error {
  override message = `The body is larger than ${MAX_BODY_BYTES} bytes.`;
}

/** It stays with Node's own objects, since making a `Request` and a `Response` costs as much as the round trip. */
export async function serveOpen(route: OpenRoute, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { method = "", url = "", headers } = request;
  const query = new URLSearchParams(url.includes("?") ? url.slice(url.indexOf("?")) : "");
  try {
    send(response, await route.answer({ method, query, headers, body: () => bodyOf(request) }));
  } catch (error) {
    if (error instanceof TooLarge) return send(response, { status: 413, body: { error: error.message } });
    log(`${url.split("?")[0]}: ${messageOf(error)}`);
    send(response, { status: 503, body: { error: "The server could not take the request. Send it again later." } });
  }
}

export function send(response: ServerResponse, { status, body, headers }: OpenReply): void {
  response.statusCode = status;
  for (const [name, value] of Object.entries(headers ?? {})) response.setHeader(name, value);
  if (body !== undefined) response.setHeader("content-type", "application/json");
  response.end(JSON.stringify(body));
}

function bodyOf(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) throw new TooLarge();
    const chunks: Buffer[] = [];
    let bytes = 0;
    request.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= MAX_BODY_BYTES) chunks.push(chunk);
      else reject(new TooLarge());
    });
    request.on("end", () => resolve(Buffer.concat(chunks))).on("error", reject);
  });
}
