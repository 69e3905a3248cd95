import type { Project, Workflow } from "../../lib/project/schema.ts";
import type { Proposal } from "../store/proposal.ts";

/** The proposed project, with the steps and workflows that it removes put back, so that they can be shown going. */
export function previewOf({ project, changes }: Proposal, open: Project): Project {
  const withRemoved = (workflow: Workflow): Workflow => {
    const before = open.workflows.find(({ name }) => name === workflow.name)?.steps ?? [];
    const removed = before.filter(({ id }) => changes.get(workflow.name)?.get(id) === "removed");
    return { ...workflow, steps: [...workflow.steps, ...removed] };
  };
  const kept = new Set(project.workflows.map(({ name }) => name));
  const dropped = open.workflows.filter(({ name }) => !kept.has(name));
  return { ...project, workflows: [...project.workflows.map(withRemoved), ...dropped] };
}
