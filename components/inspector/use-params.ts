import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { useChecking } from "../problems/checking.ts";

/** A workflow's parameters, for the form of what starts it. They come from the checker, which resolves shared schemas. */
export function useParamsOf(workflowIndex: number): Schema | undefined {
  return useChecking(({ types }) => types.scopes?.[workflowIndex]?.params);
}
