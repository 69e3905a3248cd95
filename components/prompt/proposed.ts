import { create } from "zustand";
import type { ProjectEvent, UnfinishedEvent } from "../../lib/draft/stages.ts";
import type { Problem } from "../../lib/project/problem.ts";
import type { Project } from "../../lib/project/schema.ts";
import { currentText, setText } from "../store/project.ts";
import { showProposal } from "../store/proposal.ts";
import { offerUndo } from "../store/view.ts";
import type { Difference } from "./changes.ts";
import { clearPrompt, updateDraft } from "./drafting.ts";

interface Proposed {
  /** The text that the change was drafted for. */
  base: string;
  outcome: ProjectEvent | UnfinishedEvent;
  project: Project;
  differences: Difference[];
}

export const useProposed = create<Proposed | undefined>(() => undefined);

export function accept(): void {
  const proposed = useProposed.getState();
  if (!proposed || withdrawIfStale(proposed.base)) return;
  showProposal(undefined);
  setText(proposed.outcome.text);
  updateDraft(() => ({ isApplied: true, swapped: undefined }));
  clearPrompt();
  offerUndo("The change was accepted.");
}

export function withdrawIfStale(base: string): boolean {
  const isStale = base !== currentText();
  if (isStale) withdraw("The project has changed since this was asked for, and the draft would undo that.");
  return isStale;
}

export function withdraw(message: string, problems?: Problem[]): void {
  showProposal(undefined);
  updateDraft(() => ({ outcome: { type: "error", message, problems } }));
}
