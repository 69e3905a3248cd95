import type { IncomingHttpHeaders } from "node:http";
import { deliveryIdOf } from "../durable/webhook-event.ts";
import type { OpenRoute } from "../http/open-route.ts";
import type { Delivery, Relayed } from "./protocol.ts";
import { fieldsOf } from "./request.ts";

/** Hands a request that came to the App to the server's own hook, so that both check and read it alike. */
export async function relayWebhook(hook: OpenRoute, { id, payload }: Delivery): Promise<Relayed> {
  const method = String(payload.method);
  if (!hook.methods.includes(method))
    return { status: 405, content: { error: `This path takes ${hook.methods.join(", ")}.` } };
  const pairs = Object.entries(fieldsOf(payload.query)).flatMap(([name, values]) =>
    [values].flat().map((value) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
  );
  // Rocket.Chat has parsed JSON and forms already, and gives `null` for no body.
  const isText = typeof (payload.body ?? "") === "string";
  // They are the headers of Rocket.Chat's own Node server.
  const headers = { ...fieldsOf(payload.headers) } as IncomingHttpHeaders;
  if (!isText) headers["content-type"] = "application/json";
  if (!deliveryIdOf(headers)) headers["x-delivery-id"] = id;
  const { status, body } = await hook.answer({
    method,
    query: new URLSearchParams(pairs),
    headers,
    body: async () => Buffer.from(isText ? String(payload.body ?? "") : JSON.stringify(payload.body)),
  });
  return { status, content: body };
}
