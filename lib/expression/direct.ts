import type { AnyNode, BinaryExpression, MemberExpression } from "acorn";
import { ExpressionError } from "./error.ts";
import type { Scope } from "./evaluate.ts";
import type { Script } from "./script.ts";

export const NEEDS_SANDBOX = Symbol("needs the sandbox");
const CUT_SHORT = Symbol("cut short by ?.");

/** Typed for numbers, and used on any primitives, which JavaScript converts here as it does in the sandbox. */
const OPERATORS: Record<string, (a: number, b: number) => unknown> = {
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
};

/**
 * The value of a script of paths, literals and plain operators, such as `steps.a.result?.[item] ?? 0`; `NEEDS_SANDBOX` for
 * any other. Such a script calls nothing and cannot loop, and most templates and conditions are of this kind.
 */
export function evaluateDirectly({ expression, source }: Script, scope: Scope): unknown {
  function read(node: AnyNode): unknown {
    switch (node.type) {
      case "Identifier":
        if (Object.hasOwn(scope, node.name)) return scope[node.name];
        return node.name === "undefined" ? undefined : NEEDS_SANDBOX;
      case "Literal":
        return node.regex || node.bigint ? NEEDS_SANDBOX : node.value;
      case "ChainExpression":
        return after(node.expression, (value) => (value === CUT_SHORT ? undefined : value));
      case "MemberExpression":
        return after(node.object, (object) => member(object, node));
      case "UnaryExpression":
        return node.operator === "!" ? after(node.argument, (value) => !value) : NEEDS_SANDBOX;
      case "BinaryExpression":
        return after(node.left, (left) => after(node.right, (right) => binary(left, right, node)));
      case "LogicalExpression":
        return after(node.left, (left) => {
          const needsRight = { "&&": left, "||": !left, "??": left == null }[node.operator];
          return needsRight ? read(node.right) : left;
        });
      case "ConditionalExpression":
        return after(node.test, (test) => read(test ? node.consequent : node.alternate));
      default:
        return NEEDS_SANDBOX;
    }
  }

  function after(node: AnyNode, use: (value: unknown) => unknown): unknown {
    const value = read(node);
    return value === NEEDS_SANDBOX ? value : use(value);
  }

  function member(object: unknown, node: MemberExpression): unknown {
    if (object === CUT_SHORT || (object == null && node.optional)) return CUT_SHORT;
    const key = !node.computed && node.property.type === "Identifier" ? node.property.name : read(node.property);
    if (typeof key !== "string" && typeof key !== "number") return NEEDS_SANDBOX;
    if (object == null)
      throw new ExpressionError(
        `${source.slice(node.object.start, node.object.end)} is ${object}, so it has no "${key}"`,
      );
    const boxed = Object(object);
    // An inherited member is the host's own function, which a script must never get.
    return Object.hasOwn(boxed, key) || !(key in boxed) ? boxed[key] : NEEDS_SANDBOX;
  }

  const value = expression ? read(expression) : NEEDS_SANDBOX;
  // What JSON cannot hold is the sandbox's to refuse.
  return typeof value === "number" && (!Number.isFinite(value) || Object.is(value, -0)) ? NEEDS_SANDBOX : value;
}

const LONGEST_TEXT = 65_536;

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

function binary(left: unknown, right: unknown, { operator }: BinaryExpression): unknown {
  // In the sandbox, two objects that are one here may be copies.
  if (isObject(left) && isObject(right)) return NEEDS_SANDBOX;
  if (operator === "===" || operator === "!==") return (left === right) === (operator === "===");
  const apply = isObject(left) || isObject(right) ? undefined : OPERATORS[operator];
  const value = apply ? apply(left as number, right as number) : NEEDS_SANDBOX;
  // Steps that each double a text must meet the sandbox's memory limit.
  return typeof value === "string" && value.length > LONGEST_TEXT ? NEEDS_SANDBOX : value;
}
