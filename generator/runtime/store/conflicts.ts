// What every store decides alike when a new run wants a key that a live run has.
import type { RunResult } from "../../../lib/engine/outcome.ts";
import type { Admission, OnConflict } from "./store.ts";

/** `by` is the live run that has the key, if any. */
export function judge(keys: { onConflict: OnConflict; by?: string }[]): Exclude<Admission, { status: "repeat" }> {
  const holders = (kind: OnConflict): string[] =>
    keys.flatMap(({ onConflict, by }) => (onConflict === kind && by ? by : []));
  const [by] = holders("skip");
  if (by) return { status: "skipped", by };
  const replaced = holders("replace");
  return holders("wait").every((one) => replaced.includes(one)) ? { status: "added", replaced } : { status: "busy" };
}

export const replacedBy = (id: string): RunResult => ({
  status: "failed",
  errors: [{ message: `The run was replaced by ${id}, which has the same singleton key.` }],
});
