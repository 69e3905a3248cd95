import * as fc from "fast-check";

const PIECES = [
  ..."abя #:-'\"\n\t,[]{}|>&*!@\\\u2028\u0085",
  "007",
  "true",
  "null",
  "<<",
  "{{x}}",
  "---",
  "__proto__",
  "1e3",
];

/** Text made of what means something to YAML. */
export const awkwardText = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(""));

export const { value: jsonValue, object: jsonObject } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkwardText, fc.integer(), fc.boolean(), fc.constantFrom(null, 0.5, 1e21, 2 ** 60)),
    fc.array(tie("value"), { maxLength: 3 }),
    tie("object"),
  ),
  object: fc.array(fc.tuple(awkwardText, tie("value")), { maxLength: 4 }).map((entries) => Object.fromEntries(entries)),
}));

/** The path of every value inside one. */
export function pathsIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    const here = [...path, Array.isArray(value) ? Number(key) : key];
    return [here, ...pathsIn(member, here)];
  });
}
