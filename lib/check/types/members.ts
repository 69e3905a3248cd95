import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { formsOf, isOpen, keysOf, kindsOf, propertyOf, schemaOr, UNKNOWN, unionOf } from "./forms.ts";

const PROTOTYPES = {
  array: Array.prototype,
  string: String.prototype,
  number: Number.prototype,
  boolean: Boolean.prototype,
};

/** What reading `key` gives, or `undefined` if no form of the type is known to have it. */
export function memberType(type: Schema, key: string): Schema | undefined {
  const found = formsOf(type).flatMap((form) => memberOfForm(form, key));
  return found.length ? unionOf(found) : undefined;
}

function memberOfForm(form: Schema, key: string): Schema[] {
  const property = propertyOf(form, key);
  if (property) return [property];
  const isIndex = /^\d+$/.test(key);
  return [...(kindsOf(form) ?? ["object" as const])].flatMap((kind): Schema[] => {
    if (kind === "null") return [];
    if (kind === "object") {
      if (isOpen(form)) return [form.patternProperties ? UNKNOWN : schemaOr(form.additionalProperties)];
      return key === "hasOwnProperty" ? [UNKNOWN] : [];
    }
    const hasItems = kind === "array" || kind === "string";
    if (hasItems && key === "length") return [{ type: "integer" }];
    if (hasItems && isIndex) return [kind === "array" ? itemType(form) : { type: "string" }];
    return key in PROTOTYPES[kind] ? [UNKNOWN] : [];
  });
}

/** The type of a list's items. */
export function itemType(type: Schema): Schema {
  const lists = formsOf(type).filter((form) => kindsOf(form)?.has("array") ?? true);
  return unionOf(lists.map((form) => (form.prefixItems ? UNKNOWN : schemaOr(form.items))));
}

/** The first key of a path that its owner is not known to have. */
export interface Miss {
  index: number;
  key: string;
  owner: Schema;
}

export function follow(start: Schema, path: string[]): { type: Schema; miss?: Miss } {
  let type = start;
  for (const [index, key] of path.entries()) {
    const member = memberType(type, key);
    if (!member) return { type: UNKNOWN, miss: { index, key, owner: type } };
    type = member;
  }
  return { type };
}

export function membersOf(type: Schema): string[] {
  return keysOf(formsOf(type));
}
