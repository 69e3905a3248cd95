import type { Path } from "../../lib/project/values.ts";

/** Where code stands, which decides what it can read. `start` is before a workflow's steps, and `end` is after them. */
export type Site =
  | { kind: "step"; workflowIndex: number; index: number; isLoopList: boolean }
  | { kind: "trigger"; workflowIndex: number; index: number }
  | { kind: "start" | "end"; workflowIndex: number }
  | { kind: "resources" | "prompts"; index: number };

/** Nothing for a place that holds no code, such as an example or a schema. */
export function siteOf([list, first, key, second, inner]: Path): Site | undefined {
  if (list === "resources" || list === "prompts")
    return key === "text" ? { kind: list, index: Number(first) } : undefined;
  const [workflowIndex, index] = [Number(first), Number(second)];
  if (list !== "workflows" || (String(inner).endsWith("Schema") && key === "steps")) return undefined;
  if (key === "steps") return { kind: "step", workflowIndex, index, isLoopList: inner === "forEach" };
  if (key === "triggers") return { kind: "trigger", workflowIndex, index };
  if (key === "output" || (key === "state" && second === "update")) return { kind: "end", workflowIndex };
  return key === "state" || key === "singleton" ? { kind: "start", workflowIndex } : undefined;
}
