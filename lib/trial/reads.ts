// What a workflow's scripts read. It tells the shape of a value that has no schema.
import type { AnyNode, CallExpression, Pattern } from "acorn";
import { full } from "acorn-walk";
import type { StepPlan, WorkflowPlan } from "../engine/plan.ts";
import type { Script } from "../expression/script.ts";
import { scriptsOf, templatesIn } from "./scripts.ts";

/** Such as `steps`, `a`, `result`, `items`, `map`. */
export interface Read {
  path: string[];
  /** The last key is a method. */
  isCalled: boolean;
}

/** Keys that say how a value is used: each of its items, the JSON that it spells, the time that it names. */
export const EACH = "(each)";
export const AS_JSON = "(json)";
export const AS_TIME = "(time)";

const GIVES_ITEMS = /^(filter|slice|sort|toSorted|reverse|toReversed)$/;
const GIVES_ONE_ITEM = /^(find|findLast|at)$/;
const VISITS_ITEMS = /^(filter|map|flatMap|forEach|some|every|find\w*|sort|toSorted)$/;

/** Where a name's value comes from, or that of a transform's result, under `steps.<id>.result`. */
type Origins = Map<string, string[] | undefined>;

export function readsOf(workflow: WorkflowPlan): Read[] {
  const reader = new Reader();
  // A plan lists each step after those that it refers to.
  for (const step of workflow.steps) reader.step(step);
  for (const script of templatesIn([workflow.output, workflow.state?.update])) reader.script(script);
  return reader.reads;
}

export function readsIn(scripts: Script[]): Read[] {
  const reader = new Reader();
  for (const script of scripts) reader.script(script);
  return reader.reads;
}

/** The reads that go through `prefix`, without it. */
export function readsBelow(reads: Read[], prefix: string[]): Read[] {
  const leads = (key: string, read?: string): boolean => read === key || (read === EACH && /^\d+$/.test(key));
  const below = reads.filter(({ path }) => prefix.every((key, index) => leads(key, path[index])));
  return below.map((read) => ({ ...read, path: read.path.slice(prefix.length) }));
}

/** Follows values through variables, callbacks, loops and transforms. It ignores scopes: a name's last binding counts. */
class Reader {
  readonly reads: Read[] = [];
  readonly #origins: Origins = new Map();

  step(step: StepPlan): void {
    const loop = "forEach" in step && step.forEach !== undefined ? step : undefined;
    if (loop) {
      const [list] = templatesIn(loop.forEach).map((script) => this.script(script));
      this.#origins.set(loop.as ?? "item", this.#itemOf(list));
    }
    const [value] = scriptsOf(step).map((script) => this.script(script));
    if (step.type === "transform" && !loop) this.#origins.set(`steps.${step.id}.result`, value);
  }

  /** It gives the path of the script's value. */
  script({ ast, expression }: Script): string[] | undefined {
    // In reading order, so that a name is bound before its uses.
    const nodes: AnyNode[] = [];
    full(ast, (node) => nodes.push(node));
    const callees = new Set<AnyNode>(nodes.flatMap((node) => (node.type === "CallExpression" ? node.callee : [])));
    for (const node of nodes.sort((a, b) => startOf(a) - startOf(b))) if (!callees.has(node)) this.#note(node);
    const last = ast.body.at(-1);
    return this.#pathOf(last?.type === "ReturnStatement" ? last.argument : expression);
  }

  #note(node: AnyNode): void {
    if (node.type === "MemberExpression") this.#read(this.#pathOf(node));
    else if (node.type === "VariableDeclarator" && node.init) this.#bind(node.id, this.#pathOf(node.init));
    else if (node.type === "ForOfStatement" && node.left.type === "VariableDeclaration") {
      this.#bind(node.left.declarations[0]?.id, this.#itemOf(this.#pathOf(node.right)));
    } else if (node.type === "NewExpression" && this.#pathOf(node.callee)?.join() === "Date") {
      if (node.arguments.length === 1) this.#read(below(this.#pathOf(node.arguments[0]), AS_TIME));
    } else if (node.type === "CallExpression") this.#noteCall(node);
  }

  #noteCall(call: CallExpression): void {
    const [first] = call.arguments;
    const callee = this.#pathOf(call.callee);
    this.#read(callee, true);
    this.#read(callee?.join(".") === "Date.parse" ? below(this.#pathOf(first), AS_TIME) : this.#pathOf(call));
    if (first?.type !== "ArrowFunctionExpression" && first?.type !== "FunctionExpression") return;
    const method = callee?.at(-1) ?? "";
    const item = below(callee?.slice(0, -1), EACH);
    for (const [index, parameter] of first.params.entries()) {
      const isItem = method === "reduce" ? index === 1 : VISITS_ITEMS.test(method) && index === 0;
      this.#bind(parameter, isItem ? item : undefined);
    }
  }

  #bind(pattern: Pattern | null | undefined, path: string[] | undefined): void {
    this.#read(path);
    if (pattern?.type === "Identifier") this.#origins.set(pattern.name, path);
    for (const [index, element] of pattern?.type === "ArrayPattern" ? pattern.elements.entries() : []) {
      this.#bind(element, below(path, String(index)));
    }
    for (const member of pattern?.type === "ObjectPattern" ? pattern.properties : []) {
      if (member.type === "Property") this.#bind(member.value, below(path, keyOf(member.key, member.computed)));
    }
  }

  #pathOf(node: AnyNode | null | undefined): string[] | undefined {
    if (node?.type === "Identifier") return this.#origins.has(node.name) ? this.#origins.get(node.name) : [node.name];
    if (node?.type === "ChainExpression") return this.#pathOf(node.expression);
    if (node?.type === "LogicalExpression" && node.operator !== "&&") return this.#pathOf(node.left);
    if (node?.type === "MemberExpression") {
      const path = below(this.#pathOf(node.object), keyOf(node.property, node.computed));
      return this.#origins.get(path?.join(".") ?? "") ?? path;
    }
    if (node?.type !== "CallExpression") return undefined;
    const callee = this.#pathOf(node.callee) ?? [];
    const method = callee.at(-1) ?? "";
    if (callee.join(".") === "JSON.parse") return below(this.#pathOf(node.arguments[0]), AS_JSON);
    const startsFromItem = method === "reduce" && node.arguments.length === 1;
    if (GIVES_ONE_ITEM.test(method) || startsFromItem) return callee.with(-1, "0");
    return GIVES_ITEMS.test(method) ? callee.slice(0, -1) : undefined;
  }

  #itemOf(list: string[] | undefined): string[] | undefined {
    this.#read(below(list, EACH));
    return below(list, EACH);
  }

  #read(path: string[] | undefined, isCalled = false): void {
    if (path) this.reads.push({ path, isCalled });
  }
}

/** A call binds its callback's parameters where its arguments begin. */
function startOf(node: AnyNode): number {
  return node.type === "CallExpression" ? node.callee.end : node.start;
}

function below(path: string[] | undefined, key: string | undefined): string[] | undefined {
  return path && key !== undefined ? [...path, key] : undefined;
}

function keyOf(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return key.type === "Identifier" && !computed ? key.name : undefined;
}
