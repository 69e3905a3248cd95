import type { AnyNode } from "acorn";
import { ExpressionError } from "./error.ts";
import type { Scope } from "./evaluate.ts";
import type { Script } from "./script.ts";

export const NOT_A_PATH = Symbol("not a path");
const CUT_SHORT = Symbol("cut short by ?.");

/** The value of a script such as `steps.a.result?.[item]`, without the sandbox; `NOT_A_PATH` for any other script. */
export function readPath({ expression, source }: Script, scope: Scope): unknown {
  function read(node: AnyNode): unknown {
    if (node.type === "Identifier") return Object.hasOwn(scope, node.name) ? scope[node.name] : NOT_A_PATH;
    if (node.type === "Literal") return isKey(node.value) ? node.value : NOT_A_PATH;
    if (node.type === "ChainExpression") {
      const value = read(node.expression);
      return value === CUT_SHORT ? undefined : value;
    }
    if (node.type !== "MemberExpression") return NOT_A_PATH;
    const object = read(node.object);
    if (object === NOT_A_PATH || object === CUT_SHORT) return object;
    if (object == null && node.optional) return CUT_SHORT;
    const key = !node.computed && node.property.type === "Identifier" ? node.property.name : read(node.property);
    if (!isKey(key)) return NOT_A_PATH;
    if (object == null)
      throw new ExpressionError(
        `${source.slice(node.object.start, node.object.end)} is ${object}, so it has no "${key}"`,
      );
    const boxed = Object(object);
    // An inherited member is the host's own function, which a script must never get.
    return Object.hasOwn(boxed, key) || !(key in boxed) ? boxed[key] : NOT_A_PATH;
  }
  return expression ? read(expression) : NOT_A_PATH;
}

const isKey = (value: unknown): value is string | number => typeof value === "string" || Number.isFinite(value);
