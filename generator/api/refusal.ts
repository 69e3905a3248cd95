import type { Problem } from "../../lib/project/problem.ts";

/** Thrown inside a guarded handler, it becomes the answer: `{ok: false, problems}` with this status. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  toResponse(): Response {
    const problem: Problem = { severity: "error", code: this.code, path: "", message: this.message };
    const headers: HeadersInit = this.status === 401 ? { "www-authenticate": "Bearer" } : {};
    return Response.json({ ok: false, problems: [problem] }, { status: this.status, headers });
  }
}
