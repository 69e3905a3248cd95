import type { Problem } from "../../lib/project/problem.ts";
import { askForToken, currentToken } from "./token.ts";

/** The server said no, and why. */
export class Refused extends Error {
  readonly problems: Problem[];

  constructor(message: string, problems: Problem[]) {
    super(message);
    this.problems = problems;
  }
}

/** Gives a successful response or throws. On a 401 it asks for the token, and tries again. */
export async function post(path: string, type: string, body: string, signal?: AbortSignal): Promise<Response> {
  const token = currentToken();
  const headers = { "content-type": type, ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(path, { method: "POST", headers, body, signal }).catch((cause) => {
    throw new Error("Gantry's server did not answer. Check that it is still running, and try again.", { cause });
  });
  if (response.ok) return response;
  if (response.status === 401 && (await askForToken())) return post(path, type, body, signal);
  // A proxy in front answers in its own format.
  const { problems = [] }: { problems?: Problem[] } = await response.json().catch(() => ({}));
  throw new Refused(`The server refused the request (HTTP ${response.status}).`, problems);
}
