import type { IncomingHttpHeaders } from "node:http";
import { Secrets } from "../../../lib/engine/http/secrets.ts";
import { messageOf } from "../log.ts";

/** In which senders name a delivery, the same in each attempt. */
const DELIVERY_HEADERS = [
  "idempotency-key",
  "x-idempotency-key",
  "webhook-id",
  "svix-id",
  "x-delivery-id",
  "x-github-delivery",
  "x-gitlab-event-uuid",
  "x-atlassian-webhook-identifier",
  "x-shopify-webhook-id",
];
const CREDENTIALS = new Set(["authorization", "proxy-authorization", "cookie"]);
/** A shorter one may be an ordinary word, and hiding that in a body would garble it. */
const SHORTEST_HIDDEN = 12;

export function deliveryIdOf(headers: IncomingHttpHeaders): string | undefined {
  const name = DELIVERY_HEADERS.find((one) => headers[one]);
  return name && `${name} ${headers[name]}`;
}

/** A webhook's `event`, without the secret: a proxy may have copied the address into a header of its own. */
export function webhookEvent(
  { body, query, headers }: { body: Buffer; query: URLSearchParams; headers: IncomingHttpHeaders },
  secret: string,
): unknown {
  const secrets = new Secrets([secret]);
  const parsed = parseBody(body, headers["content-type"] ?? "");
  return {
    time: new Date().toISOString(),
    body: secret.length < SHORTEST_HIDDEN ? parsed : secrets.hide(parsed),
    query: secrets.hide(fieldsOf([...query].filter(([name]) => name !== "token"))),
    headers: secrets.hide(Object.fromEntries(Object.entries(headers).filter(([name]) => !CREDENTIALS.has(name)))),
  };
}

function parseBody(bytes: Buffer, type: string): unknown {
  const charset = /charset="?([\w-]+)/i.exec(type)?.[1];
  const text = new TextDecoder(charset).decode(bytes);
  if (text.trim() === "") return {};
  const isJson = /\bjson\b/i.test(type);
  try {
    // `curl -d` and `fetch` label JSON as a form and as text.
    if (isJson || /^\s*[{[]/.test(text)) return JSON.parse(text);
  } catch (error) {
    if (isJson) throw new Error(`The body is not JSON: ${messageOf(error)}`);
  }
  return /x-www-form-urlencoded/i.test(type) ? fieldsOf([...new URLSearchParams(text)]) : text;
}

/** A name that comes several times gives a list. */
function fieldsOf(pairs: [string, string][]): Record<string, string | string[]> {
  const lists = new Map<string, string[]>();
  for (const [name, value] of pairs) lists.get(name)?.push(value) ?? lists.set(name, [value]);
  return Object.fromEntries([...lists].map(([name, list]) => [name, list.length > 1 ? list : (list[0] ?? "")]));
}
