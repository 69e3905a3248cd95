import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { formsOf, kindsOf } from "../../lib/check/types/forms.ts";
import { itemType } from "../../lib/check/types/members.ts";
import { CONTROL_NAMES } from "../fields/controls.ts";

/** Such as "text" or "list of object". It is empty for a type of which nothing is known. */
export function typeName(type: Schema, withItems = true): string {
  const kinds = [...(kindsOf(type) ?? [])].filter((kind, _, all) => kind !== "null" || all.length === 1);
  return kinds
    .map((kind) => {
      const items = kind === "array" && withItems && typeName(itemType(type), false);
      return items ? `list of ${items}` : CONTROL_NAMES[kind];
    })
    .join(" or ");
}

export function descriptionOf(type: Schema): string | undefined {
  return formsOf(type).find(({ description }) => typeof description === "string")?.description;
}
