import type { Problem } from "../../lib/project/problem.ts";
import { askForToken, currentToken } from "./token.ts";

/** The server said no, and why. */
export class Refused extends Error {
  readonly status: number;
  readonly problems: Problem[];

  constructor(status: number, problems: Problem[]) {
    super(`The server refused the request (HTTP ${status}).`);
    this.status = status;
    this.problems = problems;
  }
}

/** Gives a response that is no refusal, or throws. On a 401 it asks for the token, and tries again. */
export async function send(path: string, init: RequestInit): Promise<Response> {
  const token = currentToken();
  const headers = new Headers(init.headers);
  if (token) headers.set("authorization", `Bearer ${token}`);
  const response = await fetch(path, { ...init, headers }).catch((cause) => {
    throw new Error("Gantry's server did not answer. Check that it is still running, and try again.", { cause });
  });
  if (response.status < 400) return response;
  if (response.status === 401 && (await askForToken())) return send(path, init);
  // A proxy in front answers in its own format.
  const { problems = [] }: { problems?: Problem[] } = await response.json().catch(() => ({}));
  throw new Refused(response.status, problems);
}

export function post(path: string, type: string, body: string, signal?: AbortSignal): Promise<Response> {
  return send(path, { method: "POST", headers: { "content-type": type }, body, signal });
}
