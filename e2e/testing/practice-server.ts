import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { createPracticeWorkspace } from "../../lib/practice/workspace.ts";

/** The practice workspace on a loopback port, where a generated server can reach it. */
export async function startPracticeServer() {
  const { fetch, store, credentials } = createPracticeWorkspace();
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = method === "GET" ? undefined : await buffer(request);
    const reply = await fetch(credentials.baseUrl + url, { method, body, headers: headers as Record<string, string> });
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    store,
    env: {
      ROCKETCHAT_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      ROCKETCHAT_AUTH_TOKEN: credentials.authToken,
      ROCKETCHAT_USER_ID: credentials.userId,
    },
    close: () => server.close().closeAllConnections(),
  };
}
