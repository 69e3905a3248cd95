import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type Code, soleScript } from "../project/code.ts";
import type { CheckedStep } from "./checked.ts";
import { COMPUTED, readsOf } from "./reads.ts";
import { formsOf, isOpen, keysOf, kindsOf, propertyOf, UNKNOWN, valuesOf } from "./types/forms.ts";
import { membersOfLiteral } from "./types/infer.ts";
import { follow, itemType } from "./types/members.ts";

/** Where a value's free text may come from, as one bit for each source. Bits keep a long chain cheap. */
export interface Flow {
  all: bigint;
  /** By member of the object, or of each object in the list, where that is known. */
  members?: Map<string, bigint>;
}

export const NO_FLOW: Flow = { all: 0n };

export function union(sets: bigint[]): bigint {
  return sets.reduce((all, bits) => all | bits, 0n);
}

type Reader = Pick<CheckedStep, "scope"> & Partial<Pick<CheckedStep, "step" | "code">>;

/** Follows free text through one workflow. Its sources are the parameters and the steps that are added. */
export class Flows {
  readonly params: Flow;
  readonly #names: string[];
  readonly #paramCount: number;
  readonly #results = new Map<string, Flow>();

  constructor(params: string[]) {
    this.#names = [...params];
    this.#paramCount = params.length;
    const members = new Map(params.map((name, index) => [name, 1n << BigInt(index)]));
    this.params = { all: (1n << BigInt(params.length)) - 1n, members };
  }

  addSource(stepId: string): bigint {
    return 1n << BigInt(this.#names.push(stepId) - 1);
  }

  sourcesIn(bits: bigint): { params: string[]; steps: string[] } {
    const digits = [...bits.toString(2)].reverse();
    const names = (start: number, end?: number): string[] =>
      this.#names
        .slice(start, Math.min(end ?? Infinity, digits.length))
        .filter((_, index) => digits[start + index] === "1");
    return { params: names(0, this.#paramCount), steps: names(this.#paramCount) };
  }

  get(stepId: string): Flow {
    return this.#results.get(stepId) ?? NO_FLOW;
  }

  set(stepId: string, flow: Flow): void {
    this.#results.set(stepId, flow);
  }

  ofCode(code: Code, reader: Reader): Flow {
    const flows = code.references.map((reference): Flow => {
      const reads = readsOf(code, reference).filter(({ isTest }) => !isTest);
      const [first = NO_FLOW, ...others] = reads.map(({ path }) => this.#ofPath(reference.root, path, reader));
      return others.length ? { all: union([first, ...others].map(({ all }) => all)) } : first;
    });
    const all = union(flows.map((flow) => flow.all));
    if (all === 0n || isBound(reader.scope.typeOf(code))) return NO_FLOW;
    const script = soleScript(code);
    if (script?.path) return flows[0] ?? NO_FLOW;
    const literal = script?.expression?.type === "ObjectExpression" ? membersOfLiteral(script.expression) : undefined;
    const within = (start: number, end: number): bigint =>
      union(
        code.references.map(
          (reference, index) => (start <= reference.start && reference.start < end && flows[index]?.all) || 0n,
        ),
      );
    return { all, members: literal && new Map(literal.map(([key, { start, end }]) => [key, within(start, end)])) };
  }

  #ofPath(root: string, path: string[], reader: Reader): Flow {
    const isResult = root === "steps" && (path[1] ?? "result") === "result";
    const whole = isResult ? this.get(path[0] ?? "") : root === "params" ? this.params : this.#ofItem(root, reader);
    if (whole.all === 0n) return NO_FLOW;
    const skipped = isResult ? 2 : 0;
    const type = reader.scope.names.get(root) ?? UNKNOWN;
    const keys = path.map((key) => (key === COMPUTED ? "0" : key));
    // A path may end in a method, of which nothing is known, so each value on the way counts.
    if (path.some((_, index) => index + 1 >= skipped && isBound(follow(type, keys.slice(0, index + 1)).type)))
      return NO_FLOW;
    const member = path.slice(skipped).find((key) => !/^\d+$/.test(key));
    return member === undefined ? whole : { all: whole.members?.get(member) ?? whole.all };
  }

  #ofItem(name: string, { step, code = [], scope }: Reader): Flow {
    if (!step || !("forEach" in step) || name !== (step.as ?? "item") || isBound(scope.names.get(name) ?? UNKNOWN))
      return NO_FLOW;
    const lists = code.filter(({ path }) => path[0] === "forEach").map((list) => this.ofCode(list, { scope }));
    return typeof step.forEach === "string" ? (lists[0] ?? NO_FLOW) : { all: union(lists.map(({ all }) => all)) };
  }
}

/** No free text fits into it: it holds only listed choices, booleans and numbers. */
function isBound(type: Schema, depth = 0): boolean {
  return (
    depth < 4 &&
    formsOf(type).every((form) => {
      const isBoundKind = (kind: string): boolean => {
        if (kind === "array") return isBound(itemType(form), depth + 1);
        if (kind !== "object") return kind !== "string";
        return !isOpen(form) && keysOf([form]).every((key) => isBound(propertyOf(form, key) ?? UNKNOWN, depth + 1));
      };
      return valuesOf(form) !== undefined || [...(kindsOf(form) ?? ["string"])].every(isBoundKind);
    })
  );
}
