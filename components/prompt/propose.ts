import type { ProjectEvent, UnfinishedEvent } from "../../lib/draft/stages.ts";
import { parseProject } from "../../lib/project/parse.ts";
import { isProject } from "../store/document.ts";
import { showProposal } from "../store/proposal.ts";
import { show, showWorkflow } from "../store/view.ts";
import { differencesOf, marksOf } from "./changes.ts";
import { ProposalPanel } from "./proposal-panel.tsx";
import { useProposed, withdraw, withdrawIfStale } from "./proposed.ts";

/** Shows what a draft would make of `base`. Nothing changes until the user accepts. */
export function propose(base: string, outcome: ProjectEvent | UnfinishedEvent): void {
  if (withdrawIfStale(base)) return;
  const project = parseProject(outcome.text).value;
  if (!isProject(project)) {
    withdraw("The model's change is not in the format of a project, so yours stays as it is.", outcome.problems);
    return;
  }
  const differences = differencesOf(parseProject(base).value, project);
  const changes = marksOf(differences);
  useProposed.setState({ base, outcome, project, differences });
  showProposal({ project, changes, Panel: ProposalPanel });
  const first = project.workflows.findIndex(({ name }) => changes.has(name));
  if (first >= 0) showWorkflow(first);
  show({ screen: "canvas", dock: "prompt" });
}
