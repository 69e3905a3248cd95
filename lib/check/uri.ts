import type { Resource } from "../project/schema.ts";
import { checkOneOf } from "./one-of.ts";
import type { Report } from "./report.ts";
import { quote } from "./words.ts";

export interface Variable {
  name: string;
  /** It stands in the query. */
  isOptional: boolean;
}

/** An expression of RFC 6570: its operator, and its variables. */
const EXPRESSION = /\{([+#./?&]?)(\w+\*?(?:,\w+\*?)*)\}/g;

/** Checks a resource's `uri` or `uriTemplate`, and gives the variables in it. */
export function checkAddress(resource: Resource, report: Report): Variable[] {
  const { name, uri, uriTemplate } = resource;
  checkOneOf(resource, ["uri", "uriTemplate"], `The resource ${quote(name)}`, report);
  if (uri !== undefined && !isUri(uri)) {
    const fix = uri.includes("{") ? "For an address with variables, use `uriTemplate`." : WITH_SCHEME;
    report.at("uri").error("invalid-url", `${quote(uri)} is no URI.`, fix);
  }
  if (uriTemplate === undefined) return [];
  if (!isUri(uriTemplate.replace(EXPRESSION, "x"))) {
    const fix = `${WITH_SCHEME} Write each variable in single braces, as \`{name}\`.`;
    report.at("uriTemplate").error("invalid-url", `${quote(uriTemplate)} is no URI template.`, fix);
  }
  return [...uriTemplate.matchAll(EXPRESSION)].flatMap(([, operator, names = ""]) =>
    names.split(",").map((name) => ({ name: name.replace("*", ""), isOptional: operator === "?" || operator === "&" })),
  );
}

const WITH_SCHEME = "Start it with a scheme, as in `docs://rules`, and leave out spaces.";

function isUri(text: string): boolean {
  return /^[a-z][a-z\d+.-]*:[^\s{}]+$/i.test(text);
}
