import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord, listAt, memberOf, type Path } from "../../project/values.ts";
import type { Report } from "../report.ts";
import { listed, nearest, quote } from "../words.ts";
import { clashOf, scalarFault } from "./clash.ts";
import { formsOf, isOpen, keysOf, kindsOf, propertyOf, requiredOf, schemaOr } from "./forms.ts";
import { describeKinds, describeValue, kindOf, QUOTE_IT } from "./kinds.ts";

/** What is known of a string that holds a template. */
export interface Template {
  type: Schema;
  /** It may give `undefined`, which leaves its field out. */
  optional: boolean;
}

export interface Fitting {
  /** Whose schema it is, for messages: "`chat.postMessage`", "The workflow `greet`". */
  owner: string;
  /** Absent where strings are plain data. */
  templateOf?: (text: string) => Template | undefined;
  /** The value itself takes only the keys that its schema names, even if that does not say so. */
  closed?: boolean;
  /** Whether this text field also takes a template's number or boolean. */
  coerces?: (key: string) => boolean;
}

type Misfit = { path: Path } & (
  | { code: "unknown-field"; known: string[] }
  | { code: "exclusive-fields"; others: string[] }
  | { code: "missing-field"; choices: string[] }
  | { code: "wrong-type" | "invalid-value"; fault: string; fix?: string }
);

/** Reports where a value surely does not fit a schema. */
export function checkFit(value: unknown, schema: Schema, fitting: Fitting, report: Report): void {
  const { owner } = fitting;
  for (const misfit of misfitsOf(value, schema, fitting)) {
    const { path, code } = misfit;
    const [here, field] = [report.at(...path), quote(path.join("."))];
    if (code === "unknown-field") {
      here.error(
        code,
        `${owner} has no field ${field}.`,
        report.suggest(String(path.at(-1)), () => misfit.known, "fields", "key"),
      );
    } else if (code === "exclusive-fields") {
      here.error(
        code,
        `${owner} does not take ${field} together with ${listed(misfit.others)}.`,
        "Remove one of them.",
      );
    } else if (code === "missing-field") {
      const fields = listed(
        misfit.choices.map((key) => [...path, key].join(".")),
        "or",
      );
      const place = misfit.choices.length === 1 ? here.at(...misfit.choices) : here;
      place.error(code, `${owner} requires ${fields}, which is missing.`, `Add ${fields}.`);
    } else here.error(code, `${owner} wants ${path.length ? field : "this"} ${misfit.fault}.`, misfit.fix);
  }
}

function misfitsOf(root: unknown, rootSchema: Schema, { templateOf, closed, coerces }: Fitting): Misfit[] {
  // Without it, nested alternatives would try each subtree once for each combination above it.
  const memo = new Map<unknown, Map<Schema, Misfit[]>>();
  const templateIn = (value: unknown): Template | undefined =>
    typeof value === "string" ? templateOf?.(value) : undefined;

  function givesScalar(value: unknown): boolean {
    const kinds = kindsOf(templateIn(value)?.type);
    return kinds !== undefined && !kinds.has("array") && !kinds.has("object");
  }

  function fit(value: unknown, schema: Schema): Misfit[] {
    const template = templateIn(value);
    if (template) {
      const clash = clashOf(template.type, schema);
      return clash ? [{ path: [], code: "wrong-type", ...clash, fault: `${clash.fault}: ${quote(value)}` }] : [];
    }
    const kind = kindOf(value);
    const forms = formsOf(schema).filter((form) => kindsOf(form)?.has(kind) ?? true);
    if (forms.length === 0) {
      const kinds = kindsOf(schema) ?? new Set();
      const fault = `to be ${describeKinds(kinds)}, not ${describeValue(value)}`;
      const fix = kind === "null" ? "Give it a value, or remove it." : kinds.has("string") ? QUOTE_IT : undefined;
      return [{ path: [], code: "wrong-type", fault, fix }];
    }
    if (!isRecord(value) && !Array.isArray(value)) {
      const fault = scalarFault(value, forms, kindsOf(schema));
      return fault ? [{ path: [], code: "invalid-value", ...fault }] : [];
    }
    const known = memo.get(value) ?? new Map<Schema, Misfit[]>();
    const misfits =
      known.get(schema) ??
      best(forms.map((form) => (isRecord(value) ? fitObject(value, form, forms) : fitList(value, form))));
    memo.set(value, known.set(schema, misfits));
    return misfits;
  }

  function fitList(list: unknown[], form: Schema): Misfit[] {
    const { minItems = 0, maxItems = Infinity } = form;
    const bound = list.length < minItems ? `at least ${minItems}` : list.length > maxItems ? `at most ${maxItems}` : "";
    if (bound) return [{ path: [], code: "invalid-value", fault: `to have ${bound} items, not ${list.length}` }];
    const itemAt = (index: number): Schema => schemaOr(listAt(form, "prefixItems")[index] ?? form.items);
    return list.flatMap((item, index) => below(index, fit(item, itemAt(index))));
  }

  function fitObject(object: Record<string, unknown>, form: Schema, forms: Schema[]): Misfit[] {
    const isClosed = !isOpen(form) && (form.additionalProperties === false || (closed && object === root));
    const keys = Object.keys(object).filter((key) => object[key] !== undefined);
    const missing = requiredOf(form).filter(
      (key) => memberOf(object, key) === undefined && !hasDefault(propertyOf(form, key)),
    );
    const mistyped = new Set<string | undefined>();
    let known: string[] | undefined;

    const misfits = keys.flatMap((key): Misfit[] => {
      const property = propertyOf(form, key) ?? (form.patternProperties ? undefined : form.additionalProperties);
      if (coerces?.(key) && kindsOf(property)?.has("string") && givesScalar(object[key])) return [];
      if (isRecord(property)) return below(key, fit(object[key], property));
      if (!isClosed) return [];
      const home = forms.find((other) => propertyOf(other, key));
      if (!home) {
        known ??= keysOf(forms);
        mistyped.add(nearest(key, missing));
        return [{ path: [key], code: "unknown-field", known }];
      }
      const others = keys.filter((other) => propertyOf(form, other) && !propertyOf(home, other));
      if ([key, ...others].some((name) => templateIn(object[name])?.optional)) return [];
      const wanting = requiredOf(home).filter((name) => !keys.includes(name));
      if (others.length === 0 && wanting.length)
        return [{ path: [], code: "missing-field", choices: wanting.slice(0, 1) }];
      return [
        { path: [key], code: "exclusive-fields", others: others.length ? others : keys.filter((name) => name !== key) },
      ];
    });
    const absent = missing.filter((key) => !mistyped.has(key));
    return [...misfits, ...absent.map((key): Misfit => ({ path: [], code: "missing-field", choices: [key] }))];
  }

  return fit(root, rootSchema);
}

function hasDefault(schema: Schema | undefined): boolean {
  return formsOf(schema).some((form) => form.default !== undefined);
}

function below(key: string | number, misfits: Misfit[]): Misfit[] {
  return misfits.map((misfit) => ({ ...misfit, path: [key, ...misfit.path] }));
}

/** The misfits of the form that the author most likely meant. Forms that each lack one field offer them as choices. */
function best(attempts: Misfit[][]): Misfit[] {
  // A fault in what the author wrote says more than a field that another form would need.
  const weight = ({ code, path }: Misfit): number =>
    code === "invalid-value" && path.join() === "type" ? 1000 : code === "missing-field" ? 11 : 10;
  const cost = (misfits: Misfit[]): number => misfits.reduce((sum, misfit) => sum + weight(misfit), 0);
  if (attempts.length === 1) return attempts.flat();
  const least = Math.min(...attempts.map(cost));
  const tied = attempts.filter((misfits) => cost(misfits) === least);
  const lacking = (misfits: Misfit[]): string[] =>
    misfits.flatMap((misfit) => (misfit.code === "missing-field" && misfit.path.length === 0 ? misfit.choices : []));
  const [first = []] = tied;
  const lacks = lacking(first);
  return first.map((misfit) => {
    if (misfit.code !== "missing-field" || misfit.path.length > 0) return misfit;
    const others = lacks.filter((key) => !misfit.choices.includes(key));
    const rivals = tied.map(lacking).filter((keys) => others.every((key) => keys.includes(key)));
    return { ...misfit, choices: [...new Set(rivals.flat())].filter((key) => !others.includes(key)) };
  });
}
