// The SDK's matcher decodes nothing, demands every query variable in order, and reads one variable an expression.
import { unescape as unescapeUri } from "node:querystring";

/** A variable's value, as one text and as the items of a list. */
export interface Value {
  text: string;
  items: string[];
}

/** Matching may backtrack, so its time is bounded by the address's length. */
export const MOST_URI_LENGTH = 2048;

const EXPRESSION = /\{([+#./?&]?)([^}]+)\}/;
const OPERATORS: Record<string, { first: string; separator: string; character: string }> = {
  "": { first: "", separator: ",", character: "[^/?#]" },
  "+": { first: "", separator: ",", character: "." },
  "#": { first: "#", separator: ",", character: "." },
  ".": { first: ".", separator: ".", character: "[^/?#.]" },
  "/": { first: "/", separator: "/", character: "[^/?#]" },
};

const literal = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/[^ -~]+/g, (wide) => `(?:${wide}|${encodeURI(wide)})`);

/** Reads an RFC 6570 template backwards. The function gives nothing for an address that does not fit. */
export function matcherOf(template: string): (uri: string) => Map<string, Value> | undefined {
  const inPath: { name: string; separator: string }[] = [];
  const inQuery: string[] = [];
  const parts = template.split(EXPRESSION);
  let pattern = literal(parts[0] ?? "");
  for (let index = 1; index < parts.length; index += 3) {
    const [operator = "", list = "", after = ""] = parts.slice(index);
    const form = OPERATORS[operator];
    if (!form && inQuery.length === 0) pattern += `(?:[${operator}](?<query>[^#]*))?`;
    const variables = list.split(",");
    const isLastInPath = !OPERATORS[parts[index + 3] ?? "?"];
    for (const [position, variable] of variables.entries()) {
      const name = variable.replace("*", "");
      if (!form) {
        inQuery.push(name);
        continue;
      }
      const { first, separator, character } = form;
      const isExploded = name !== variable;
      const piece = isExploded && separator !== "," ? "[^?#]" : character;
      // Ending at the first separator spares `{a}-{b}-{c}` from trying every other way to split.
      const end = position < variables.length - 1 ? separator : !isLastInPath && character !== "." && after;
      const value = end ? `${piece}(?:(?!${literal(end)})${piece})*` : `${piece}+?`;
      pattern += `${literal(position === 0 ? first : separator)}(?<v${inPath.length}>${value})`;
      inPath.push({ name, separator: isExploded ? separator : "," });
    }
    pattern += literal(after);
  }
  const expression = new RegExp(`^${pattern}$`, "s");

  return (uri) => {
    const match = expression.exec(uri);
    if (!match) return undefined;
    const values = new Map<string, Value>();
    for (const [index, { name, separator }] of inPath.entries()) {
      const raw = match.groups?.[`v${index}`] ?? "";
      values.set(name, { text: unescapeUri(raw), items: raw.split(separator).map(unescapeUri) });
    }
    const query = new URLSearchParams(match.groups?.query);
    for (const name of inQuery) {
      const all = query.getAll(name);
      const text = all.join(",");
      if (all.length > 0) values.set(name, { text, items: all.length > 1 ? all : text.split(",").filter(Boolean) });
    }
    return values;
  };
}
