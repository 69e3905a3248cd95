import type { Selection } from "./selection.ts";

/** The steps that called `from` call `to`. Both are short names. */
export function swapOperation(selection: Selection, from: string, to: string): Selection {
  if (from === to) return selection;
  const steps = selection.operations.filter(({ name }) => name === from || name === to).flatMap((one) => one.steps);
  // After a swap that was never carried out, it is still the first operation that has to go.
  const first = selection.operations.find(({ name }) => name === from)?.replaces ?? from;
  const swapped = {
    name: to,
    reason: `Your choice, in place of ${from}.`,
    steps,
    ...(first !== to && { replaces: first }),
  };
  const others = selection.operations.filter(({ name }) => name !== to);
  return { ...selection, operations: others.map((one) => (one.name === from ? swapped : one)) };
}
