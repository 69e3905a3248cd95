import { edgesOf, type Edge as Link } from "../../lib/project/edges.ts";
import type { Workflow } from "../../lib/project/schema.ts";

export type { Link };

/** What can be drawn of a workflow that may have problems: each id once, and no link from a step to itself. */
export function graphOf(workflow: Workflow): { ids: string[]; links: Link[] } {
  const ids = new Set(workflow.steps.map(({ id }) => id));
  const links = edgesOf(workflow).filter(({ from, to }) => from !== to);
  return { ids: [...ids], links };
}
