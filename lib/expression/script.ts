import { type AnyNode, type Expression, type Options, type Program, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { ExpressionError } from "./error.ts";

/** A name and the fixed keys after it: `steps.a.result[i]` has the root `steps` and the path `a`, `result`. */
export interface Reference {
  root: string;
  path: string[];
  /** A computed key follows the path. */
  computed: boolean;
  /** Offsets in the script's source. */
  start: number;
  end: number;
}

/** Parsed JavaScript: one expression, or statements with a `return`. */
export interface Script {
  source: string;
  /** The source as a function's body. */
  body: string;
  /** Its offsets are those of `source`. One expression is a program of one expression statement. */
  ast: Program;
  /** Set when the script is one expression. */
  expression?: Expression;
  /** Every name that it reads but its functions' plain parameters; its other variables too. */
  references: Reference[];
  /** Set when the script is nothing but a name and fixed keys. */
  path?: Reference;
  usesOptionalChain: boolean;
  /** It has a way to carry on after a write that was refused. */
  hidesErrors: boolean;
}

export const SYNTAX = { ecmaVersion: 2024, allowReturnOutsideFunction: true, ranges: true } satisfies Options;

export function parseScript(source: string): Script {
  const ast = parseEither(source);
  const [first, second] = ast.body;
  const expression = first?.type === "ExpressionStatement" && !second ? first.expression : undefined;
  const references: Reference[] = [];
  const seen = new Set<string>();
  fullAncestor(ast, (node, _, ancestors) => {
    if (node.type === "Identifier" && !isParameter(node.name, ancestors))
      references.push(...referencesAt(node.name, ancestors));
    if (node.type !== "ReturnStatement" || !ancestors.some(isFunction)) seen.add(node.type);
  });
  if (!first) throw new ExpressionError("The expression is empty.");
  if (!expression && !seen.has("ReturnStatement"))
    throw new ExpressionError(
      "These statements have no `return`, so they give no value. Put `return` before the result.",
    );
  const [only] = references;
  const isPath = only && only.start === expression?.start && only.end === expression.end;
  return {
    source,
    body: expression ? `return (${source.slice(expression.start, expression.end)})` : source,
    ast,
    expression,
    references,
    path: isPath ? only : undefined,
    usesOptionalChain: seen.has("ChainExpression"),
    hidesErrors: seen.has("TryStatement") || references.some(({ root }) => root === "Reflect"),
  };
}

/** JavaScript reads a leading `{` as a block, where the author of `{ a: 1 }` means an object. */
function parseEither(source: string): Program {
  if (/^(?:\s|\/\/.*\n|\/\*[^*]*\*\/)*\{/.test(source)) {
    try {
      return parseAsExpression(source);
    } catch {
      // It may really be a block.
    }
  }
  try {
    return parse(source, { ...SYNTAX, strict: true });
  } catch (error) {
    throw new ExpressionError(`This is not valid JavaScript: ${(error as Error).message}`);
  }
}

function parseAsExpression(source: string): Program {
  const ast = parse(`(${source.trimEnd().replace(/;$/, "")}\n)`, { ...SYNTAX, strict: true });
  shiftLeft(ast, new Set());
  return ast;
}

/** Takes the added parenthesis out of the offsets. A shorthand property's key and value may be one node. */
function shiftLeft(value: unknown, moved: Set<unknown>): void {
  if (typeof value !== "object" || value === null || moved.has(value)) return;
  moved.add(value);
  for (const child of Object.values(value)) shiftLeft(child, moved);
  if (!("range" in value)) return;
  const node = value as AnyNode;
  node.range = [--node.start, --node.end];
}

const isParameter = (name: string, ancestors: AnyNode[]): boolean =>
  ancestors.some(
    (node) => "params" in node && node.params.some((one) => one.type === "Identifier" && one.name === name),
  );

const isFunction = (node: AnyNode): boolean => node.type.includes("Function");

/** `ancestors` ends with the name itself. `const { a, b } = steps` reads `steps.a` and `steps.b`, and not all steps. */
function referencesAt(root: string, ancestors: AnyNode[]): Reference[] {
  const reference = referenceAt(root, ancestors);
  const parent = ancestors.at(-2);
  const isUnpacked = (root === "steps" || root === "env") && parent?.type === "VariableDeclarator";
  if (!isUnpacked || parent.id.type !== "ObjectPattern") return [reference];
  return parent.id.properties.map((property) => {
    const key = property.type === "Property" ? fixedKey(property.key, property.computed) : undefined;
    return key === undefined ? reference : { ...reference, path: [key] };
  });
}

function referenceAt(root: string, ancestors: AnyNode[]): Reference {
  let node = ancestors.at(-1) as AnyNode;
  const reference: Reference = { root, path: [], computed: false, start: node.start, end: node.end };
  for (let depth = ancestors.length - 2; ; depth--) {
    const parent = ancestors[depth];
    if (parent?.type === "MemberExpression" && parent.object === node) {
      const key = fixedKey(parent.property, parent.computed);
      if (key === undefined) return { ...reference, computed: true };
      reference.path.push(key);
      reference.end = parent.end;
    } else if (parent?.type !== "ChainExpression") return reference;
    node = parent;
  }
}

export function fixedKey(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Identifier") return computed ? undefined : key.name;
  if (key.type === "TemplateLiteral")
    return key.expressions.length ? undefined : (key.quasis[0]?.value.cooked ?? undefined);
  const isKey = key.type === "Literal" && ["string", "number"].includes(typeof key.value);
  return isKey ? String(key.value) : undefined;
}
