import type { AnyNode, CallExpression, MemberExpression, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import { analyze } from "eslint-scope";
import { type Reference, type Script, SYNTAX } from "../expression/script.ts";
import { type Code, scriptsIn } from "../project/code.ts";
import { KEEP_ITEMS, keyOf, PICK_ITEM } from "./types/infer.ts";

/** In a path, a key that is only known at run time. */
export const COMPUTED = "*";

/** A part of a reference's value that code makes use of. */
export interface Read {
  /** From the reference's root. Any item of a list is `0`. */
  path: string[];
  /** Code only asks whether it is there, or whether it equals a literal. */
  isTest?: boolean;
  /** The path may be meant for another value, as `x` is in `(a ?? b).x`. */
  isGuess?: boolean;
}

/** By list method, which of its callback's parameters are items. */
const ITEM_PARAMETERS = new Map<string, number[]>([
  ...["map", "flatMap", "filter", "forEach", "some", "every"].map((name): [string, number[]] => [name, [0]]),
  ...["find", "findLast", "findIndex", "findLastIndex"].map((name): [string, number[]] => [name, [0]]),
  ["sort", [0, 1]],
  ["toSorted", [0, 1]],
  ["reduce", [1]],
]);

/** Aliases can multiply the paths, so past this many moves a value counts as used whole. */
const MOST_MOVES = 200;

const known = new WeakMap<Code, Map<Reference, Read[]>>();

/**
 * What code reads through one of its references, followed through variables, destructuring, `for…of` and the callbacks
 * of list methods: `steps.a.result.map((one) => one.x)` reads only `a`, `result`, `0`, `x`.
 */
export function readsOf(code: Code, reference: Reference): Read[] {
  const reads = known.get(code) ?? trace(code);
  known.set(code, reads);
  return reads.get(reference) ?? [{ path: reference.path }];
}

function trace({ parts, references }: Code): Map<Reference, Read[]> {
  const free = new Set(references);
  const reads = new Map<Reference, Read[]>();
  for (const script of scriptsIn(parts).filter(({ path }) => !path)) {
    const tracer = new Tracer(script);
    for (const reference of script.references)
      if (free.has(reference)) reads.set(reference, tracer.readsFrom(reference));
  }
  return reads;
}

class Tracer {
  readonly #parents = new Map<AnyNode, AnyNode | undefined>();
  readonly #names = new Map<number, AnyNode>();
  /** By the name that declares a variable. One that is assigned again has no entry. */
  readonly #uses = new Map<unknown, AnyNode[]>();
  /** The script sets members, so its values may have some that their types lack. */
  #mutates = false;
  #reads: Read[] = [];
  #moves = 0;

  constructor({ ast }: Script) {
    let declares = false;
    fullAncestor(ast, (node, _, ancestors) => {
      this.#parents.set(node, ancestors.at(-2));
      if (node.type === "Identifier") this.#names.set(node.start, node);
      declares ||= node.type === "VariableDeclaration" || "params" in node;
      if (node.type === "AssignmentExpression" && node.left.type === "MemberExpression") this.#mutates = true;
    });
    if (!declares) return;
    const options = { ecmaVersion: SYNTAX.ecmaVersion, nodejsScope: true, impliedStrict: true, ignoreEval: true };
    // Both packages describe ESTree, each with types of its own.
    for (const { variables } of analyze(ast as Parameters<typeof analyze>[0], options).scopes) {
      for (const { identifiers, references } of variables) {
        if (identifiers.length !== 1 || references.some((use) => use.isWrite() && use.identifier !== identifiers[0]))
          continue;
        const uses = references.filter((use) => use.isRead()).map(({ identifier }) => identifier as AnyNode);
        this.#uses.set(identifiers[0], uses);
      }
    }
  }

  readsFrom({ start, path }: Reference): Read[] {
    const name = this.#names.get(start);
    this.#reads = [];
    this.#moves = 0;
    if (name) this.#follow(name, { path: [] });
    return name && this.#moves <= MOST_MOVES ? this.#reads : [{ path }];
  }

  /** `node` gives the value at `read`. */
  #follow(node: AnyNode, read: Read): void {
    if (++this.#moves > MOST_MOVES) return;
    const parent = this.#parents.get(node);
    if (parent?.type === "ChainExpression") this.#follow(parent, read);
    else if (parent?.type === "MemberExpression" && parent.object === node) this.#followMember(parent, read);
    else if (parent?.type === "VariableDeclarator") this.#bind(parent.id, read);
    else if (parent?.type === "ForOfStatement") this.#bind(declaredBy(parent.left), below(read, "0"));
    else if (isTested(node, parent)) this.#reads.push({ ...read, isTest: true });
    else if (parent?.type === "LogicalExpression") {
      const isEmptyList = parent.right.type === "ArrayExpression" && parent.right.elements.length === 0;
      this.#follow(parent, isEmptyList ? read : { ...read, isGuess: true });
    } else this.#reads.push(read);
  }

  #followMember(member: MemberExpression, read: Read): void {
    const key = keyOf(member.property, member.computed) ?? COMPUTED;
    const call = this.#parents.get(member);
    const isMethod = call?.type === "CallExpression" && call.callee === member;
    if (!isMethod || !this.#followMethod(key, call, read)) this.#follow(member, below(read, key));
  }

  /** Says whether it could see what the method does with the list. */
  #followMethod(method: string, call: CallExpression, list: Read): boolean {
    const item = below(list, "0");
    const loop = this.#parents.get(call);
    const pair = method === "entries" && loop?.type === "ForOfStatement" ? declaredBy(loop.left) : undefined;
    if (pair?.type === "ArrayPattern" && pair.elements[1]) {
      this.#bind(pair.elements[1], item);
      return true;
    }
    const [callback] = call.arguments;
    const positions = ITEM_PARAMETERS.get(method);
    if (positions && callback && !(callback.type === "Identifier" && callback.name === "Boolean")) {
      if (callback.type !== "ArrowFunctionExpression" && callback.type !== "FunctionExpression") return false;
      const { params } = callback;
      // The list itself follows the index, and `reduce` without a start takes an item for one.
      const seesMore = params.length > Math.max(...positions) + 2 || params.at(-1)?.type === "RestElement";
      if (seesMore || (method === "reduce" && call.arguments.length < 2)) return false;
      for (const pattern of positions.flatMap((position) => params[position] ?? [])) this.#bind(pattern, item);
    } else if (!positions && !KEEP_ITEMS.has(method) && !PICK_ITEM.has(method)) return false;
    if (KEEP_ITEMS.has(method)) this.#follow(call, list);
    else if (PICK_ITEM.has(method)) this.#follow(call, item);
    // The list may not be there at all, and that is worth knowing.
    this.#reads.push({ ...below(list, method), isTest: true });
    return true;
  }

  #bind(pattern: AnyNode | undefined, given: Read): void {
    const read = this.#mutates ? { ...given, isGuess: true } : given;
    const uses = this.#uses.get(pattern);
    if (uses) for (const use of uses) this.#follow(use, read);
    else if (pattern?.type === "AssignmentPattern") this.#bind(pattern.left, { ...read, isGuess: true });
    else if (pattern?.type === "ArrayPattern") {
      for (const element of pattern.elements) {
        if (element?.type === "RestElement") this.#bind(element.argument, read);
        else if (element) this.#bind(element, below(read, COMPUTED));
      }
    } else if (pattern?.type === "ObjectPattern") {
      for (const property of pattern.properties) {
        if (property.type === "RestElement") this.#bind(property.argument, read);
        else this.#bind(property.value, below(read, keyOf(property.key, property.computed) ?? COMPUTED));
      }
    } else this.#reads.push(read);
  }
}

function below(read: Read, key: string): Read {
  return { ...read, path: [...read.path, key] };
}

function declaredBy(left: AnyNode): Pattern | undefined {
  return left.type === "VariableDeclaration" ? left.declarations[0]?.id : undefined;
}

function isTested(node: AnyNode, parent: AnyNode | undefined): boolean {
  switch (parent?.type) {
    case "IfStatement":
    case "ConditionalExpression":
      return parent.test === node;
    case "UnaryExpression":
      return parent.operator === "!" || parent.operator === "typeof";
    case "LogicalExpression":
      return parent.operator === "&&" && parent.left === node;
    case "BinaryExpression":
      return /^[=!]==?$/.test(parent.operator) && [parent.left, parent.right].some(({ type }) => type === "Literal");
    default:
      return false;
  }
}
