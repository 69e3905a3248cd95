import { quote } from "../words.ts";

/** What a JSON value can be. An integer is a number. */
export type Kind = "string" | "number" | "boolean" | "null" | "array" | "object";

const WORDS: Record<Kind, string> = {
  string: "text (a string)",
  number: "a number",
  boolean: "true or false (a boolean)",
  null: "null",
  array: "a list (an array)",
  object: "an object",
};

export const QUOTE_IT = "If it is meant as text, put it in quotes.";

export function kindOf(value: unknown): Kind {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return "array";
  const kind = typeof value;
  return kind === "string" || kind === "number" || kind === "boolean" ? kind : "object";
}

/** `null` is left out beside other kinds: it is rarely what the author is after. */
export function describeKinds(kinds: Iterable<Kind>): string {
  const words = [...kinds].filter((kind) => kind !== "null").map((kind) => WORDS[kind]);
  return words.join(" or ") || WORDS.null;
}

export function describeValue(value: unknown): string {
  const kind = kindOf(value);
  if (kind === "null") return "empty (null)";
  if (kind === "array" || kind === "object") return kind === "array" ? "a list" : "an object";
  return `the ${kind === "string" ? "text" : kind} ${quote(value)}`;
}
