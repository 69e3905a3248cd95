import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/** The model's text, a whole HTTP reply, or `null` to keep the request waiting. */
type Answer = string | { status: number; body: unknown; headers?: Record<string, string> } | null;

export type Reply = Answer | (() => Answer);

/** One reply that gives these in turn, and then keeps the request waiting. */
export function inTurn(...answers: Answer[]): Reply {
  return () => answers.shift() ?? null;
}

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: { messages: { role: string; content: string }[]; [key: string]: unknown };
  /** Settles when the reply has been sent, or the client has hung up. */
  closed: Promise<unknown>;
}

export interface ScriptedModel {
  /** The variables that point Gantry, or a generated server, at this model. */
  env: Record<"LLM_PROVIDER" | "LLM_MODEL" | "LLM_API_KEY" | "LLM_BASE_URL", string>;
  requests: ModelRequest[];
  close(): void;
}

export function completion(content: string, finishReason = "stop"): object {
  return { choices: [{ index: 0, finish_reason: finishReason, message: { role: "assistant", content } }] };
}

/**
 * An OpenAI-compatible model on loopback. A list gives its replies in order and then repeats the last; a function
 * chooses the reply to each request.
 */
export async function startModel(script: Reply[] | ((request: ModelRequest) => Reply)): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, outgoing) => {
    const closed = once(outgoing, "close");
    const body = (await json(incoming)) as ModelRequest["body"];
    const request = { path: incoming.url ?? "", headers: incoming.headers, body, closed };
    requests.push(request);
    const next = Array.isArray(script) ? script[Math.min(requests.length, script.length) - 1] : script(request);
    const reply = typeof next === "function" ? next() : next;
    if (reply === null || reply === undefined) return;
    const sent = typeof reply === "string" ? { status: 200, body: completion(reply) } : reply;
    outgoing.writeHead(sent.status, { "content-type": "application/json", ...sent.headers });
    outgoing.end(JSON.stringify(sent.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    env: {
      LLM_PROVIDER: "openai-compatible",
      LLM_MODEL: "scripted",
      LLM_API_KEY: "scripted-key",
      LLM_BASE_URL: `http://127.0.0.1:${port}/v1`,
    },
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
