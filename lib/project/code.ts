import { ExpressionError } from "../expression/error.ts";
import { freeReferences } from "../expression/free-names.ts";
import { parseScript, type Reference, type Script } from "../expression/script.ts";
import { parseTemplate } from "../expression/template.ts";
import type { Step } from "./schema.ts";
import { memberOf, type Path, valueAt } from "./values.ts";

/** A string of a project that holds JavaScript. */
export interface Code {
  path: Path;
  text: string;
  /** An expression is one script. A template is its text and its scripts, in order. */
  parts: (string | Script)[];
  isTemplate: boolean;
  /** The names that its scripts read and do not declare. */
  references: Reference[];
  /** Why it does not parse. It then has no parts. */
  fault?: string;
}

const CODE_KEYS: Record<Step["type"], string[]> = {
  api_call: ["forEach", "inputMapping"],
  sampling: ["forEach", "prompt", "systemPrompt", "content"],
  elicitation: ["message", "ask"],
  transform: ["forEach", "expression"],
  conditional: ["condition"],
  call: ["forEach", "inputMapping"],
  http: ["forEach", "url", "headers", "query", "body"],
  wait: ["duration", "until"],
  handler: ["forEach", "inputMapping"],
};

/** These hold JavaScript as it is. All other code is in templates. */
export const EXPRESSION_KEYS = new Set(["expression", "condition", "when"]);

/** The code of a step, which may be unchecked. Paths start at the step. */
export function codeOfStep(step: unknown): Code[] {
  const keys = Object.entries(CODE_KEYS).find(([type]) => type === memberOf(step, "type"))?.[1];
  return codeAt(step, keys ?? []);
}

/** The code under some keys of a step, trigger or workflow. Paths start at `owner`. */
export function codeAt(owner: unknown, keys: string[]): Code[] {
  const found: Code[] = [];
  const visit = (value: unknown, path: Path): void => {
    if (typeof value === "string" && value.includes("{{")) found.push(parseCode(value, [...path], true));
    if (typeof value !== "object" || value === null) return;
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      path.push(key);
      visit(member, path);
      path.pop();
    }
  };
  for (const key of keys) {
    const value = valueAt(owner, [key]);
    if (!EXPRESSION_KEYS.has(key)) visit(value, [key]);
    else if (typeof value === "string") found.push(parseCode(value, [key], false));
  }
  return found;
}

function parseCode(text: string, path: Path, isTemplate: boolean): Code {
  try {
    const parts = isTemplate ? parseTemplate(text) : [parseScript(text)];
    return { path, text, parts, isTemplate, references: scriptsIn(parts).flatMap(freeReferences) };
  } catch (error) {
    // The walkers of a syntax tree recurse, so thousands of chained operators overflow the stack.
    if (!(error instanceof ExpressionError || error instanceof RangeError)) throw error;
    const fault = error instanceof RangeError ? "This JavaScript nests too deeply." : error.message;
    return { path, text, parts: [], isTemplate, references: [], fault };
  }
}

export function scriptsIn(parts: Code["parts"]): Script[] {
  return parts.filter((part) => typeof part !== "string");
}

/** The script of an expression, or of a value that is exactly one template. */
export function soleScript({ parts: [first, second] }: Code): Script | undefined {
  return typeof first === "string" || second !== undefined ? undefined : first;
}

/** The id of the step that a reference reads. */
export function stepRead({ root, path }: Reference): string | undefined {
  return root === "steps" ? path[0] : undefined;
}

/** The ids of the steps that this code reads, each once. */
export function stepsRead(codes: Code[]): string[] {
  return [...new Set(codes.flatMap(({ references }) => references.flatMap((reference) => stepRead(reference) ?? [])))];
}
