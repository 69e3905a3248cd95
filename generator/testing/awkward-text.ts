import * as fc from "fast-check";

const PIECES = [
  ...["*/", "/*", "//", "${", "${1}", "`", "```", "\\", '"', "'", "\\u", "$&", "@ts-nocheck", "@license"],
  ...["\n", "\r", "\r\n", "\t", "\0", "\u2028", "\u2029", "\u202e", "\ufeff", "\ud800", "\u0085"],
  ...["<script>", "-->", "|", "# ", "- ", "1. ", "[a](b)", "%%", "&amp;", "=", " ", "a", "é", "日本", "🎉"],
];

/** Text made of what ends a string, a comment, a line or a cell in one language or another. */
export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 2 })), {
    maxLength: 40,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

const key = fc.oneof(awkwardText, fc.constantFrom("__proto__", "constructor", "class", "1", "a-b", "name"));

export const awkwardValue = fc.letrec<{ value: unknown }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(awkwardText, fc.integer(), fc.boolean(), fc.constant(null)),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
  ),
})).value;
