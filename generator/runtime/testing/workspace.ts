import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

/** A loopback server that takes messages as Rocket.Chat does, and prompts as an OpenAI-compatible model does. */
export async function startWorkspace() {
  const posted: string[] = [];
  let held: Promise<void> | undefined;
  const server = createServer(async (request, response) => {
    const reply = (body) => response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
    if (request.method === "GET") return reply({ success: true, _id: "bot", username: "bot" });
    const { text } = await json(request);
    if (request.url.endsWith("/chat/completions")) {
      return reply({
        choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content: "configured" } }],
      });
    }
    posted.push(text);
    await held;
    reply({ success: true, message: { _id: `m${posted.length}`, msg: text } });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  return {
    posted,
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
}
