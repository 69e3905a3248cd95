import type { Readable, Writable } from "node:stream";
import { excerpt, refusal } from "./failure.ts";
import type { ContentPart } from "./request.ts";

/** The members of an Agent Client Protocol message that one turn needs. */
interface Message {
  id?: number;
  method?: string;
  result?: { sessionId?: string; stopReason?: string };
  error?: { code: number; message: string };
  params?: { update?: { sessionUpdate: string; content?: { text?: string }; _meta?: { retry?: boolean } } };
}

export interface Turn {
  text: string;
  stopReason?: string;
}

/** Has an agent answer one prompt in a new session. Gives nothing when the agent ends before it has answered. */
export async function takeTurn(
  agent: { stdin: Writable; stdout: Readable },
  cwd: string,
  prompt: ContentPart[],
): Promise<Turn | undefined> {
  const send = (id: number, method: string, params: object): void => {
    agent.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
  };
  let text = "";
  send(1, "initialize", { protocolVersion: 1, clientCapabilities: {} });
  for await (const { id, method, result, error, params } of messagesOf(agent.stdout)) {
    const update = params?.update;
    if (update?._meta?.retry) text = "";
    if (update?.sessionUpdate === "agent_message_chunk") text += update.content?.text ?? "";
    if (method) continue;
    // The CLI passes on an HTTP status as the code, and uses 500 for whatever has none.
    if (error && error.code >= 400 && error.code < 500) throw refusal(error.code, error.message);
    if (error) throw new Error(`gemini-cli failed: ${excerpt(error.message)}`);
    if (id === 1) send(2, "session/new", { cwd, mcpServers: [] });
    if (id === 2) send(3, "session/prompt", { sessionId: result?.sessionId, prompt });
    if (id === 3) return { text, stopReason: result?.stopReason };
  }
  return undefined;
}

/** Not `readline`, which in newer Nodes also ends a line at U+2028. Lines of plain text are the CLI's log. */
async function* messagesOf(stream: Readable): AsyncGenerator<Message> {
  let unfinished = "";
  for await (const chunk of stream.setEncoding("utf8")) {
    const lines = `${unfinished}${chunk}`.split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) if (line.startsWith("{")) yield JSON.parse(line);
  }
}
