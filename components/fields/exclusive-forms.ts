import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { keysOf, propertyOf, requiredOf } from "../../lib/check/types/forms.ts";

/** Of an object's exclusive forms, the one with the fewest fields to remove, and then the fewest to add. */
export function bestForm(forms: Schema[], value: Record<string, unknown>): number {
  const ranked = forms.map((form, index) => ({
    index,
    strangers: Object.keys(value).filter((name) => !propertyOf(form, name)).length,
    missing: requiredOf(form).filter((name) => !Object.hasOwn(value, name)).length,
  }));
  return ranked.sort((a, b) => a.strangers - b.strangers || a.missing - b.missing)[0]?.index ?? 0;
}

/** Names a form by the fields that set it apart from the others. */
export function nameOfForm(form: Schema, forms: Schema[]): string {
  const apart = (names: (schema: Schema) => string[]): string[] =>
    names(form).filter((name) => !forms.every((other) => names(other).includes(name)));
  const required = apart(requiredOf);
  const names = required.length > 0 ? required : apart((schema) => keysOf([schema]));
  return names.length > 0 ? `With ${names.slice(0, 4).join(", ")}` : "With the common fields only";
}
