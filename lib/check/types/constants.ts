import type { AnyNode, Program } from "acorn";
import { full } from "acorn-walk";

const MUTATORS = new Set(["push", "unshift", "splice", "fill", "assign", "defineProperty", "set"]);

/**
 * A script's outermost constants, in order, each with the expression that gives it. None is given whose name also means
 * something else, and none at all if the script changes a value in place, which can give it another type.
 */
export function constantsOf(ast: Program): [string, AnyNode][] {
  const constants = ast.body
    .flatMap((statement) => (statement.type === "VariableDeclaration" ? statement.declarations : []))
    .flatMap(({ id, init }): [string, AnyNode][] => (id.type === "Identifier" && init ? [[id.name, init]] : []));
  if (constants.length === 0) return [];
  const bound = new Map<string, number>();
  let mutates = false;
  full(ast, (node, _, role) => {
    if (node.type === "Identifier" && role === "VariablePattern") bound.set(node.name, (bound.get(node.name) ?? 0) + 1);
    if (node.type === "AssignmentExpression") mutates ||= node.left.type !== "Identifier";
    if (node.type === "MemberExpression" && node.property.type === "Identifier") {
      mutates ||= MUTATORS.has(node.property.name);
    }
  });
  return mutates ? [] : constants.filter(([name]) => bound.get(name) === 1);
}
