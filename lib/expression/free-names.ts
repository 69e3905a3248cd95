import { analyze } from "eslint-scope";
import { type Reference, type Script, SYNTAX } from "./script.ts";

/** The references to names that the script does not declare itself. */
export function freeReferences(script: Script): Reference[] {
  if (script.path) return script.references;
  // Both packages describe ESTree, each with types of its own.
  const ast = script.ast as Parameters<typeof analyze>[0];
  const options = { ecmaVersion: SYNTAX.ecmaVersion, nodejsScope: true, impliedStrict: true, ignoreEval: true };
  const free = new Set(analyze(ast, options).globalScope?.through.map(({ identifier }) => identifier.range?.[0]));
  return script.references.filter(({ start }) => free.has(start));
}
