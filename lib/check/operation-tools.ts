import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { findOperation, loadOperation } from "../catalog/operations.ts";
import { accessor } from "../project/rename.ts";
import type { Workflow } from "../project/schema.ts";
import { formsOf, keysOf, propertyOf, requiredOf, unionOf } from "./types/forms.ts";
import { link, standAlone } from "./types/refs.ts";

/** A plain wrapper: for each known operation, a tool whose parameters are the operation's fields. */
export async function workflowsForOperations(spellings: string[]): Promise<Workflow[]> {
  const names = new Set(spellings.flatMap((spelling) => findOperation(spelling)?.name ?? []));
  return Promise.all([...names].map(workflowFor));
}

async function workflowFor(name: string): Promise<Workflow> {
  const { summary, request } = await loadOperation(name);
  const forms = formsOf(link(request));
  const keys = keysOf(forms);
  const required = keys.filter((key) => forms.every((form) => requiredOf(form).includes(key)));
  const properties = Object.fromEntries(keys.map((key) => [key, typeOf(key, forms)]));
  const inputMapping = Object.fromEntries(keys.map((key) => [key, `{{params${accessor(key)}}}`]));
  return {
    name: name
      .replace(/\{(\w+)\}/g, "by_$1")
      .replace(/[^\w-]+/g, "_")
      .slice(0, 64),
    description: `${summary}.`,
    ...(keys.length > 0 && {
      params: standAlone({ type: "object", properties, ...(required.length > 0 && { required }) }),
    }),
    steps: [{ id: "response", type: "api_call", operationId: name, ...(keys.length > 0 && { inputMapping }) }],
  };
}

function typeOf(key: string, forms: Schema[]): Schema {
  const types = forms.flatMap((form) => propertyOf(form, key) ?? []);
  return unionOf([...new Map(types.map((type) => [JSON.stringify(type), type])).values()]);
}
