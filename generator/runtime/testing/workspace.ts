import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** A loopback server that takes messages as Rocket.Chat does, and prompts as an OpenAI-compatible model does. */
export async function startWorkspace() {
  const posted: string[] = [];
  const messages = new Map();
  let count = 0;
  let held: Promise<void> | undefined;
  const server = createServer(async (request, response) => {
    const reply = (body) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
    const { pathname, searchParams } = new URL(request.url, "http://workspace");
    const refuse = (error) => response.writeHead(400).end(JSON.stringify({ success: false, error }));
    if (pathname.endsWith("chat.getMessage")) {
      const message = messages.get(searchParams.get("msgId"));
      return message ? reply({ success: true, message }) : refuse("error-not-found");
    }
    if (request.method === "GET") return reply({ success: true, _id: "bot", username: "bot" });
    const body = await json(request).catch(() => undefined);
    if (!body) return;
    const { msg: text = body.text, _id = `m${++count}` } = body.message ?? {};
    if (request.url.endsWith("/chat/completions")) {
      return reply({
        choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "configured" } }],
      });
    }
    if (messages.has(_id) || (await workspace.refuses(text))) return refuse("error-refused");
    posted.push(text);
    messages.set(_id, { _id, msg: text });
    await workspace.onPost(text);
    await held;
    reply({ success: true, message: messages.get(_id) });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const workspace = {
    posted,
    messages,
    /** Tests replace these two, which are awaited before a message is taken and before it is answered. */
    refuses: (_text) => false,
    onPost(_text) {},
    env: { ROCKETCHAT_BASE_URL: url, ROCKETCHAT_AUTH_TOKEN: "workspace-token-0123", ROCKETCHAT_USER_ID: "bot" },
    modelEnv: { LLM_PROVIDER: "openai-compatible", LLM_MODEL: "loopback", LLM_BASE_URL: `${url}/v1` },
    /** Keeps back the replies to messages until the function that it gives is called. */
    hold() {
      let release;
      held = new Promise((resolve) => {
        release = resolve;
      });
      return release;
    },
    close: () => server.close().closeAllConnections(),
  };
  return workspace;
}
