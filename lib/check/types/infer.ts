import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { AnyNode, CallExpression, ObjectExpression } from "acorn";
import { recursive } from "acorn-walk";
import { type Code, soleScript } from "../../project/code.ts";
import { isRecord } from "../../project/values.ts";
import { bounded } from "./bounded.ts";
import { constantsOf } from "./constants.ts";
import {
  formsOf,
  isOpen,
  keysOf,
  kindsOf,
  listOf,
  objectOf,
  propertyOf,
  requiredOf,
  UNKNOWN,
  unionOf,
} from "./forms.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { itemType, memberType } from "./members.ts";

const TEXT: Schema = { type: "string" };
const NUMBER: Schema = { type: "number" };
const BOOLEAN: Schema = { type: "boolean" };
const DEEPEST = 24;
const LITERALS: Partial<Record<Kind, Schema>> = { string: TEXT, number: NUMBER, boolean: BOOLEAN };

const table = (...rows: [string, Schema][]): Map<string, Schema> =>
  new Map(rows.flatMap(([names, type]) => names.split(" ").map((name) => [name, type] as const)));

const FUNCTIONS = table(
  ["String JSON.stringify encodeURIComponent toBase64 fromBase64 btoa atob fromZone", TEXT],
  ["Number parseInt parseFloat Date.now Date.parse Math.round Math.floor Math.ceil Math.min Math.max", NUMBER],
  ["Boolean Array.isArray", BOOLEAN],
  ["Object.keys", listOf(TEXT)],
  ["Object.values Object.entries Array.from", listOf(UNKNOWN)],
);

/** Methods that give the same type on whatever has them. Data has no methods of its own. */
const METHODS = table(
  ["join trim toLowerCase toUpperCase replace replaceAll padStart padEnd toFixed toISOString toString", TEXT],
  ["includes startsWith endsWith some every test", BOOLEAN],
  ["indexOf findIndex getTime", NUMBER],
  ["split", listOf(TEXT)],
);

export const KEEP_ITEMS = new Set(["filter", "slice", "sort", "toSorted", "reverse", "toReversed"]);
export const PICK_ITEM = new Set(["find", "findLast", "at"]);

/** The type of a name at an offset, or `undefined` for a variable of the script's own that may hold anything. */
type Lookup = (name: string, start: number) => Schema | undefined;

/** The type of a template or an expression, where `names` has the types of what is in scope. Unsure is `UNKNOWN`. */
export function typeOfCode(code: Code, names: Map<string, Schema>): Schema {
  const script = soleScript(code);
  if (!script) return code.fault ? UNKNOWN : TEXT;
  // All of `steps` would come to hold the very step that reads it.
  if (code.references.some(({ root, path }) => root === "steps" && path.length === 0)) return UNKNOWN;
  const free = new Set(code.references.map(({ start }) => start));
  const constants = new Map<string, Schema>();
  const lookUp: Lookup = (name, start) => (free.has(start) ? (names.get(name) ?? UNKNOWN) : constants.get(name));
  for (const [name, value] of constantsOf(script.ast)) constants.set(name, bounded(typeOf(value, lookUp, 0)));
  const results: (AnyNode | null | undefined)[] = script.expression ? [script.expression] : [];
  if (!script.expression) {
    recursive(script.ast, null, { Function() {}, ReturnStatement: ({ argument }) => void results.push(argument) });
  }
  return unionOf(results.map((node) => typeOf(node, lookUp, 0)));
}

/** The type of a value of the project, whose templates `typeOfText` knows. */
export function typeOfValue(value: unknown, typeOfText: (text: string) => Schema | undefined): Schema {
  const inner = (member: unknown): Schema => typeOfValue(member, typeOfText);
  if (Array.isArray(value)) return listOf(unionOf(value.map(inner)));
  if (isRecord(value)) return objectOf(Object.entries(value).map(([key, member]) => [key, inner(member)]));
  return (typeof value === "string" ? typeOfText(value) : undefined) ?? LITERALS[kindOf(value)] ?? UNKNOWN;
}

function typeOf(node: AnyNode | null | undefined, lookUp: Lookup, depth: number): Schema {
  if (!node || depth > DEEPEST) return UNKNOWN;
  const inner = (child: AnyNode | null | undefined): Schema => typeOf(child, lookUp, depth + 1);
  switch (node.type) {
    case "Identifier":
      return lookUp(node.name, node.start) ?? UNKNOWN;
    case "Literal":
      if (typeof node.value === "string") return { type: "string", const: node.value };
      return node.regex || node.bigint ? UNKNOWN : (LITERALS[kindOf(node.value)] ?? UNKNOWN);
    case "TemplateLiteral":
      return TEXT;
    case "ChainExpression":
      return inner(node.expression);
    case "MemberExpression": {
      const key = keyOf(node.property, node.computed);
      return (key === undefined ? undefined : memberType(inner(node.object), key)) ?? UNKNOWN;
    }
    case "ArrayExpression":
      return listOf(
        unionOf(
          node.elements.map((item) => (item?.type === "SpreadElement" ? itemType(inner(item.argument)) : inner(item))),
        ),
      );
    case "ObjectExpression": {
      const members = membersOfLiteral(node);
      return members ? objectOf(members.map(([key, value]) => [key, inner(value)])) : typeOfSpreads(node, inner);
    }
    case "UnaryExpression":
      return node.operator === "!" ? BOOLEAN : ["-", "+"].includes(node.operator) ? NUMBER : UNKNOWN;
    case "BinaryExpression": {
      if (node.operator !== "+") return /^(?:[=!]==?|[<>]=?|in|instanceof)$/.test(node.operator) ? BOOLEAN : NUMBER;
      const sides = [inner(node.left), inner(node.right)];
      if (sides.some((side) => isOnly("string", side))) return TEXT;
      return sides.every((side) => isOnly("number", side)) ? NUMBER : UNKNOWN;
    }
    case "LogicalExpression":
      return unionOf([inner(node.left), inner(node.right)]);
    case "ConditionalExpression":
      return unionOf([inner(node.consequent), inner(node.alternate)]);
    case "CallExpression":
      return typeOfCall(node, lookUp, depth + 1);
    default:
      return UNKNOWN;
  }
}

/** A later member wins, so whatever is not known for certain wipes out all before it. */
function typeOfSpreads({ properties }: ObjectExpression, inner: (node: AnyNode) => Schema): Schema {
  const members = new Map<string, Schema>();
  for (const property of properties) {
    const key = property.type === "Property" ? keyOf(property.key, property.computed) : undefined;
    const [spread = UNKNOWN, other] = property.type === "Property" ? [] : formsOf(inner(property.argument));
    if (property.type === "Property" && key !== undefined) members.set(key, inner(property.value));
    else if (other || isOpen(spread)) members.clear();
    else {
      for (const name of keysOf([spread])) {
        const earlier = requiredOf(spread).includes(name) ? undefined : members.get(name);
        members.set(name, unionOf([propertyOf(spread, name) ?? UNKNOWN, ...(earlier ? [earlier] : [])]));
      }
    }
  }
  return { type: "object", properties: Object.fromEntries(members), additionalProperties: true };
}

function typeOfCall({ callee, arguments: [callback] }: CallExpression, lookUp: Lookup, depth: number): Schema {
  const global = (node: AnyNode): string =>
    node.type === "Identifier" && lookUp(node.name, node.start) ? node.name : "";
  if (callee.type !== "MemberExpression") return FUNCTIONS.get(global(callee)) ?? UNKNOWN;
  const method = keyOf(callee.property, callee.computed) ?? "";
  const known = FUNCTIONS.get(`${global(callee.object)}.${method}`);
  if (known) return known;
  // A script's own object may have a method of any name.
  if (callee.object.type === "Identifier" && !global(callee.object)) return UNKNOWN;
  const receiver = typeOf(callee.object, lookUp, depth);
  if (isOnly("object", receiver) && method !== "toString") return UNKNOWN;
  if (!isOnly("array", receiver) || METHODS.has(method)) return METHODS.get(method) ?? UNKNOWN;
  if (KEEP_ITEMS.has(method)) return listOf(itemType(receiver));
  if (PICK_ITEM.has(method)) return itemType(receiver);
  if (method !== "map") return ["flat", "flatMap", "concat"].includes(method) ? listOf(UNKNOWN) : UNKNOWN;
  if (callback?.type !== "ArrowFunctionExpression") return listOf(UNKNOWN);
  const [item] = callback.params;
  if (item?.type !== "Identifier") return listOf(UNKNOWN);
  const withItem: Lookup = (name, start) => (name === item.name ? itemType(receiver) : lookUp(name, start));
  return listOf(typeOf(callback.body, withItem, depth));
}

/** The keys and values of an object literal, if it spreads nothing and computes no key. */
export function membersOfLiteral({ properties }: ObjectExpression): [string, AnyNode][] | undefined {
  const members: [string, AnyNode][] = [];
  for (const property of properties) {
    const key = property.type === "Property" ? keyOf(property.key, property.computed) : undefined;
    if (property.type !== "Property" || key === undefined) return undefined;
    members.push([key, property.value]);
  }
  return members;
}

/** The key of a member or a property, unless it is only known at run time. */
export function keyOf(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !computed ? key.name : undefined;
}

function isOnly(kind: Kind, type: Schema): boolean {
  const kinds = kindsOf(type);
  return kinds?.has(kind) === true && kinds.size === (kinds.has("null") ? 2 : 1);
}
