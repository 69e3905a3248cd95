import { standalone, type Typed } from "../fields/shapes.ts";
import { useChecking } from "../problems/checking.ts";

/** A workflow's parameters, for the form of what starts it. They come from the checker, which resolves shared schemas. */
export function useParamsOf(workflowIndex: number): Typed {
  return standalone(useChecking(({ scopes }) => scopes?.[workflowIndex]?.params));
}
