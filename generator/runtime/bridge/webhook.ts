import type { IncomingHttpHeaders } from "node:http";
import type { OpenRoute } from "../http/open-route.ts";
import type { Delivery, Relayed } from "./protocol.ts";
import { fieldsOf } from "./request.ts";

/** Hands a request that came to the App to the server's own hook, so that both check and read it alike. */
export async function relayWebhook(hook: OpenRoute, { payload }: Delivery): Promise<Relayed> {
  const method = String(payload.method);
  if (!hook.methods.includes(method))
    return { status: 405, content: { error: `This path takes ${hook.methods.join(", ")}.` } };
  const pairs = Object.entries(fieldsOf(payload.query)).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  // Rocket.Chat has parsed JSON and forms already, and gives `null` for no body.
  const isText = typeof (payload.body ?? "") === "string";
  const headers = { ...fieldsOf(payload.headers), ...(!isText && { "content-type": "application/json" }) };
  const { status, body } = await hook.answer({
    method,
    query: new URLSearchParams(pairs),
    // They are the headers of Rocket.Chat's own Node server.
    headers: headers as IncomingHttpHeaders,
    body: async () => Buffer.from(isText ? String(payload.body ?? "") : JSON.stringify(payload.body)),
  });
  return { status, content: body };
}
