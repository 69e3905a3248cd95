import assert from "node:assert/strict";
import type { RunResult } from "../../../lib/engine/outcome.ts";

export interface ExpectedCalls {
  /** Operations that the run must call. */
  required: string[];
  /** Those that it may call, depending on a condition, an answer or a list. */
  optional?: string[];
}

const ADVICE =
  "If made-up data is the cause, give the workflow `examples` with `args` and `answers`, and generate it again.";

export function assertStatus(result: RunResult, ...expected: RunResult["status"][]): void {
  const fault = `Expected ${expected.join(" or ")}, but got ${JSON.stringify(result)}`;
  assert.ok(expected.includes(result.status), `${fault}\n${ADVICE}`);
}

/** Steps run side by side and loops repeat, so neither the order nor the number of calls counts. */
export function assertCalls(calls: string[], { required, optional = [] }: ExpectedCalls): void {
  const missing = required.filter((operation) => !calls.includes(operation));
  const unexpected = [...new Set(calls)].filter((call) => !required.includes(call) && !optional.includes(call));
  assert.deepEqual({ missing, unexpected }, { missing: [], unexpected: [] });
}
