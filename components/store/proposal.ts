import type { ComponentType } from "react";
import { create } from "zustand";
import type { Project } from "../../lib/project/schema.ts";

export type Change = "added" | "changed" | "removed";

/** A project that the canvas shows, read-only, in place of the open one. */
export interface Proposal {
  project: Project;
  /** By workflow name, and then by step id. The canvas takes removed steps and workflows from the open project. */
  changes: Map<string, Map<string, Change>>;
  /** Stands in the inspector's place, to explain the changes and to accept or reject them. */
  Panel: ComponentType;
}

export const useProposal = create<{ proposal?: Proposal }>(() => ({}));

/** `undefined` goes back to the open project. */
export function showProposal(proposal: Proposal | undefined): void {
  useProposal.setState({ proposal });
}
