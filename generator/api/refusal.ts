import type { Problem } from "../../lib/project/problem.ts";
import type { UnreadableProject } from "../../lib/project/unreadable.ts";
import { problemOf } from "../read-text.ts";

export type Refused = Pick<Refusal, "status" | "code" | "message">;

/** Thrown inside a guarded handler, it becomes the answer: `{ok: false, problems}` with this status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }

  toResponse(): Response {
    const problem: Problem = { severity: "error", code: this.code, path: "", message: this.message };
    const headers = {
      ...(this.status === 401 && { "www-authenticate": "Bearer" }),
      ...(this.retryAfterSeconds && { "retry-after": String(this.retryAfterSeconds) }),
    };
    return Response.json({ ok: false, problems: [problem] }, { status: this.status, headers });
  }
}

export function refusalOf(error: UnreadableProject): Refusal {
  const { code, message } = problemOf(error);
  return new Refusal(error.tooLarge ? 413 : 400, code, message);
}
