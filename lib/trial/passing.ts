// Bends a sample event so that a trigger's `when` lets it through. It reads the filter, and runs none of it.
import type { AnyNode, BinaryExpression, CallExpression } from "acorn";
import { parseScript } from "../expression/script.ts";
import { valueAt, withValueAt } from "./paths.ts";
import { textMatching } from "./sample-pattern.ts";

/** Knows comparisons with literals, tests of text and of lists, `!`, `&&` and `||`. It leaves the rest alone. */
export function passing(event: unknown, when: string): unknown {
  const { ast, expression } = parseScript(when);
  const last = ast.body.at(-1);
  const test = last?.type === "ReturnStatement" ? last.argument : expression;
  return test ? satisfying(event, test) : event;
}

function satisfying(event: unknown, test: AnyNode): unknown {
  if (test.type === "ChainExpression") return satisfying(event, test.expression);
  if (test.type === "BinaryExpression") return comparing(event, test);
  if (test.type === "CallExpression") return matching(event, test);
  if (test.type === "LogicalExpression") {
    const left = satisfying(event, test.left);
    return test.operator === "&&" ? satisfying(left, test.right) : left;
  }
  if (test.type === "UnaryExpression" && test.operator === "!") {
    return change(event, test.argument, (value) => (value === true ? false : value));
  }
  return change(event, test, (value) => value || (value === false ? true : "sample"));
}

function comparing(event: unknown, { left, operator, right }: BinaryExpression): unknown {
  if (left.type === "Literal" && operator.startsWith("==")) return change(event, right, () => left.value);
  if (right.type !== "Literal") return event;
  const { value } = right;
  if (operator.startsWith("==")) return change(event, left, () => value);
  if (typeof value !== "number" || !/^[<>]/.test(operator)) return event;
  return change(event, left, () => value + (operator.startsWith(">") ? 1 : -1));
}

function matching(event: unknown, { callee, arguments: [argument] }: CallExpression): unknown {
  if (callee.type !== "MemberExpression" || callee.property.type !== "Identifier" || !argument) return event;
  const { object, property } = callee;
  if (object.type === "Literal" && object.regex) {
    const { pattern } = object.regex;
    return change(event, argument, () => textMatching(pattern, 0));
  }
  const first = object.type === "ArrayExpression" ? object.elements[0] : undefined;
  if (first?.type === "Literal" && property.name === "includes") return change(event, argument, () => first.value);
  if (argument.type !== "Literal" || !/^(includes|startsWith|endsWith)$/.test(property.name)) return event;
  const wanted = String(argument.value);
  return change(event, object, (value = "") => {
    if (Array.isArray(value)) return [...new Set([...value, argument.value])];
    if (property.name === "endsWith") return `${value}${wanted}`;
    return String(value).startsWith(wanted) ? value : `${wanted.trimEnd()} ${value}`.trimEnd().padEnd(wanted.length);
  });
}

function change(event: unknown, node: AnyNode, to: (value: unknown) => unknown): unknown {
  const path = pathIn(node);
  return path && path.length > 0 && path.at(-1) !== "length"
    ? withValueAt(event, path, to(valueAt(event, path)))
    : event;
}

/** The keys after `event`. A change of case or a trim makes no difference to what is put there. */
function pathIn(node: AnyNode): string[] | undefined {
  if (node.type === "Identifier") return node.name === "event" ? [] : undefined;
  if (node.type === "ChainExpression") return pathIn(node.expression);
  if (node.type === "LogicalExpression" && node.operator !== "&&") return pathIn(node.left);
  if (node.type === "CallExpression") {
    const path = pathIn(node.callee);
    return /^(trim|to(Low|Upp)erCase)$/.test(path?.at(-1) ?? "") ? path?.slice(0, -1) : undefined;
  }
  if (node.type !== "MemberExpression") return undefined;
  const { object, property, computed } = node;
  const key = property.type === "Literal" ? String(property.value) : !computed && "name" in property && property.name;
  const path = pathIn(object);
  return path && key ? [...path, key] : undefined;
}
