import type { WorkflowPlan } from "../../lib/engine/plan.ts";
import { slugOf } from "../../lib/project/slug.ts";

/** A workflow with the names that it has in generated code. */
export interface Tool {
  workflow: WorkflowPlan;
  /** Its file's name, without an extension. */
  file: string;
  identifier: string;
}

/** Windows allows no file by these names, whatever its extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Names that differ only in case or punctuation are numbered. The suffix keeps each apart from keywords and imports. */
export function toolsOf(workflows: WorkflowPlan[]): Tool[] {
  const taken = new Set<string>();
  return workflows.map((workflow) => {
    const slug = slugOf(workflow.name, "unnamed");
    const base = DEVICE.test(slug) ? `${slug}-tool` : slug;
    let file = base;
    for (let number = 2; taken.has(identifierOf(file)); number++) file = `${base}-${number}`;
    taken.add(identifierOf(file));
    return { workflow, file, identifier: identifierOf(file) };
  });
}

function identifierOf(slug: string): string {
  return `${slug.replace(/-(.)/g, (_, initial: string) => initial.toUpperCase()).replace(/^\d/, "_$&")}Workflow`;
}
