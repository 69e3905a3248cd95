// A live test run. The engine stays in the browser, and each of its requests passes through here.
import * as z from "zod";
import { allOperations } from "../../lib/catalog/operations.ts";
import type { Relayed, RelayedReply } from "../../lib/rehearsal/relay.ts";
import { normalBaseUrl } from "../../lib/rocketchat/base-url.ts";
import type { Credentials } from "../../lib/rocketchat/client.ts";
import { nodeTransport } from "../../lib/rocketchat/node-transport.ts";
import { credentialsIn } from "../runtime/account/credentials.ts";
import { messageOf } from "../runtime/log.ts";
import { readBody } from "./body.ts";
import { Refusal } from "./refusal.ts";

/** All that the client reads of a reply's headers. Cookies stay here. */
const PASSED_HEADERS = ["x-ratelimit-remaining", "x-ratelimit-reset", "retry-after", "date", "location"];
const VISIBLE_ASCII = /^[!-~]+$/;

const relayedSchema: z.ZodType<Relayed> = z.strictObject({
  method: z.string(),
  target: z.string().regex(VISIBLE_ASCII),
  contentType: z
    .string()
    .regex(/^[ -~]+$/)
    .optional(),
  body: z.base64().optional(),
});

const transport = nodeTransport();

export function answerWorkspace(): Response {
  return Response.json({ baseUrl: operatorsCredentials().baseUrl });
}

export async function answerRelay(request: Request): Promise<Response> {
  const { baseUrl, authToken, userId } = operatorsCredentials();
  const { method, target, contentType, body } = readRelayed(await readBody(request));
  if (!isInCatalog(method, target)) {
    throw new Refusal(403, "not-an-operation", `${method} ${target.split("?")[0]} is no operation of the catalog.`);
  }
  const headers = { accept: "application/json", "x-auth-token": authToken, "x-user-id": userId };
  const reply = await transport({
    method,
    url: baseUrl + target,
    headers: contentType ? { ...headers, "content-type": contentType } : headers,
    body: body === undefined ? undefined : Buffer.from(body, "base64"),
  });
  const hide = (text: string): string => text.replaceAll(authToken, "[token]");
  const answer: RelayedReply =
    "cause" in reply
      ? { ...reply, cause: hide(reply.cause) }
      : {
          status: reply.status,
          headers: Object.fromEntries(
            PASSED_HEADERS.flatMap((name) => (reply.header(name) ? [[name, hide(reply.header(name) ?? "")]] : [])),
          ),
          text: hide(reply.text),
        };
  return Response.json(answer, { headers: { "cache-control": "no-store" } });
}

function operatorsCredentials(): Credentials {
  const { baseUrl, authToken = "", userId = "" } = credentialsIn(process.env);
  try {
    if (baseUrl && VISIBLE_ASCII.test(authToken) && VISIBLE_ASCII.test(userId)) {
      return { baseUrl: normalBaseUrl(baseUrl), authToken, userId };
    }
  } catch (error) {
    throw new Refusal(409, "no-workspace", messageOf(error));
  }
  const message =
    "A live run needs a workspace. Start Gantry with `ROCKETCHAT_BASE_URL`, `ROCKETCHAT_AUTH_TOKEN` and `ROCKETCHAT_USER_ID` set, or put them in `.env`.";
  throw new Refusal(409, "no-workspace", message);
}

function readRelayed(text: string): Relayed {
  try {
    return relayedSchema.parse(JSON.parse(text));
  } catch {
    throw new Refusal(400, "bad-request", "The body must be JSON with `method`, `target`, and any `body` in base64.");
  }
}

function isInCatalog(method: string, target: string): boolean {
  const [path = ""] = target.split("?");
  // A parser or a proxy could read these as a way to another route.
  if (/[\\#]|(^|\/|%2f|%5c)(\.|%2e){1,2}($|\/|%2f|%5c)/i.test(path)) return false;
  const given = `${method} ${path}`.split("/");
  const fits = (segment: string, index: number): boolean =>
    segment.startsWith("{") ? given[index] !== "" : segment === given[index];
  return allOperations().some(({ routes }) =>
    routes.map((route) => route.split("/")).some((route) => route.length === given.length && route.every(fits)),
  );
}
