import { tokenizer, tokTypes } from "acorn";
import { ExpressionError } from "./error.ts";
import { parseScript, type Script, SYNTAX } from "./script.ts";

/** Splits text into its literal parts, never empty, and its `{{ scripts }}`. A script's source is all between the braces. */
export function parseTemplate(text: string): (string | Script)[] {
  const parts: (string | Script)[] = [];
  let rest = text;
  for (let open = rest.indexOf("{{"); open !== -1; open = rest.indexOf("{{")) {
    if (open > 0) parts.push(rest.slice(0, open));
    const inside = rest.slice(open + 2);
    const close = findClose(inside);
    parts.push(parseScript(inside.slice(0, close)));
    rest = inside.slice(close + 2);
  }
  if (rest) parts.push(rest);
  return parts;
}

/** Goes by tokens, so that braces in objects, strings and regular expressions close nothing. */
function findClose(inside: string): number {
  let depth = 0;
  let cause = "";
  try {
    for (const { type, start } of tokenizer(inside, SYNTAX)) {
      if (type === tokTypes.braceL || type === tokTypes.dollarBraceL) depth++;
      if (type !== tokTypes.braceR || depth-- > 0) continue;
      if (inside[start + 1] === "}") return start;
      break;
    }
  } catch (error) {
    cause = ` (${(error as Error).message.replace(/ \(\d+:\d+\)$/, "")})`;
  }
  throw new ExpressionError(`The template \`{{${inside.slice(0, 40)}\` is unclosed: it has no \`}}\`${cause}.`);
}
