import type { AnyNode } from "acorn";
import { fullAncestor } from "acorn-walk";
import { freeReferences } from "../../expression/free-names.ts";
import type { Reference, Script } from "../../expression/script.ts";
import { accessor } from "../rename.ts";
import { applySplices, type Splice } from "../splice.ts";

/** What the names in a foreign step's code mean. */
export interface Dialect {
  /** By step id, the keys of its `outputPath`. */
  steps: Map<string, string[]>;
  /** The file writes `steps.x.result`, so a `steps.x.status` is the step's, and not a field of its result. */
  namesResults: boolean;
  params: Set<string>;
  /** The parameter that holds the state. */
  state?: string;
  item?: string;
}

/** `text` takes the place of the name and of so many of its keys. */
interface Respelling {
  keys: number;
  text: string;
}

/** A script's source, with each name read as Gantry spells it. */
export function respellReads(script: Script, dialect: Dialect): string {
  const references = new Map(freeReferences(script).map((reference) => [reference.start, reference]));
  const splices: Splice[] = [];
  fullAncestor(script.ast, (node, _, ancestors) => {
    const reference = node.type === "Identifier" ? references.get(node.start) : undefined;
    const respelling = reference && respellingOf(reference, dialect);
    if (!respelling) return;
    const [, parent] = ancestors.toReversed();
    const members = ancestors.filter((one) => one.type === "MemberExpression" && one.start === node.start).reverse();
    const last: AnyNode | undefined = [node, ...members][respelling.keys];
    const key = parent?.type === "Property" && parent.shorthand ? `${reference.root}: ` : "";
    if (last) splices.push({ start: node.start, end: last.end, text: key + respelling.text });
  });
  return applySplices(script.source, splices);
}

function respellingOf({ root, path }: Reference, dialect: Dialect): Respelling | undefined {
  const [first, second] = path;
  if (root === dialect.item) return undefined;
  if (root === dialect.state) return { keys: 0, text: "state" };
  if (root === "params") return first !== undefined && first === dialect.state ? { keys: 1, text: "state" } : undefined;
  if (root !== "steps") return dialect.params.has(root) ? { keys: 0, text: `params${accessor(root)}` } : undefined;
  if (first === undefined) return undefined;
  const keys = second === "result" ? 2 : 1;
  if (first === dialect.item) return { keys, text: first };
  if (dialect.namesResults && second === "status") return undefined;
  // Those generators forgive a read that repeats the step's `outputPath`.
  const extracted = dialect.steps.get(first) ?? [];
  const repeats = extracted.every((key, index) => path[keys + index] === key);
  return { keys: keys + (repeats ? extracted.length : 0), text: `steps${accessor(first)}.result` };
}
