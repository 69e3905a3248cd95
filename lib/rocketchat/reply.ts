import { WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import type { HttpReply, NoReply } from "./transport.ts";

const GATEWAY_STATUSES = [502, 503, 504];
const LONGEST_QUOTE = 500;

/** Keeps a secret out of text that comes from elsewhere. */
export type Redact = (text: string) => string;

/** The response, or why there is none. Here `outcomeUnknown` is set for reads too. */
export function readReply(reply: HttpReply | NoReply, redact: Redact): { response: unknown } | WorkspaceError {
  if ("cause" in reply) {
    const what = reply.mayHaveArrived ? "Rocket.Chat's reply did not arrive" : "Rocket.Chat could not be reached";
    return new WorkspaceError(`${what} (${redact(reply.cause)}).`, {
      outcomeUnknown: reply.mayHaveArrived,
      passing: true,
    });
  }

  const { status } = reply;
  const json = status === 204 ? {} : parseJson(reply.text);
  const body = isFields(json) ? json : {};
  const accepted = status >= 200 && status < 300;
  if (accepted && json !== undefined && body.success !== false) return { response: json };

  const quote: Redact = (text) => redact(text).slice(0, LONGEST_QUOTE);
  const errorType = [body.errorType, body.error].find((text) => typeof text === "string");
  // Unless Rocket.Chat itself says that it failed, something in between may have failed after it did the work.
  const unexplained = body.success !== false && (accepted || status >= 500);
  return new WorkspaceError(explain(reply, body, errorType, quote), {
    status,
    errorType: errorType && quote(errorType),
    outcomeUnknown: unexplained || GATEWAY_STATUSES.includes(status),
    passing: status >= 500 || status === 408,
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function explain({ status, header }: HttpReply, body: Fields, errorType: string | undefined, quote: Redact): string {
  if (errorType === "totp-required") {
    return "Rocket.Chat wants a two-factor code for this (totp-required). Use a personal access token that was created with “Ignore Two Factor Authentication”.";
  }
  if (status === 401) {
    return "Rocket.Chat refused the credentials (401). Check ROCKETCHAT_AUTH_TOKEN and ROCKETCHAT_USER_ID, or run `npm run login` again.";
  }
  // A browser gives a redirect the status 0.
  if (status === 0 || (status >= 300 && status < 400)) {
    const place = quote(header("location")?.split("?")[0] ?? "another address");
    return `The workspace redirects to ${place}, and credentials never follow a redirect. Set ROCKETCHAT_BASE_URL to its final address.`;
  }

  const said = quote(ownWords(body));
  if (status === 403 && said) {
    return `Rocket.Chat does not let this user do that (403): ${said}. \`npm run doctor\` names the missing permissions.`;
  }
  if (said) return `Rocket.Chat answered ${status}: ${said}`;
  if (status >= 500 || status === 413 || status === 429 || body.success === false) {
    return `Rocket.Chat, or a proxy in front of it, answered ${status} and gave no reason.`;
  }
  return `The reply (${status}) is not the JSON of Rocket.Chat's API. Check that ROCKETCHAT_BASE_URL is the workspace's address, and that its version has this operation.`;
}

function ownWords({ error, message, messages, errorType }: Fields): string {
  const given = error ?? message ?? messages ?? "";
  const text = typeof given === "string" ? given : JSON.stringify(given);
  return typeof errorType === "string" && !text.includes(errorType) ? `${text} [${errorType}]`.trim() : text;
}
