import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Selection } from "../../lib/draft/selection.ts";
import {
  type DraftEvent,
  type Outcome,
  type Stage,
  type StageEvent,
  selectionIn,
  type Tokens,
} from "../../lib/draft/stages.ts";
import { jsonLines } from "../api/json-lines.ts";
import { post, Refused } from "../api/post.ts";
import { messageOf } from "../store/notice.ts";
import { currentText } from "../store/project.ts";
import { showProposal } from "../store/proposal.ts";
import { openProject, useView } from "../store/view.ts";
import { useOwnKey } from "./own-key.ts";

/** Whether a prompt describes a new project, or a change to the open one. */
export type Purpose = "new" | "change";

/** The draft that is under way, or the last one. */
export interface Draft {
  /** Whose panel shows it. A new project's draft goes along to the editor. */
  purpose: Purpose;
  prompt: string;
  /** The latest word of each stage. */
  stages: Partial<Record<Stage, StageEvent>>;
  selection?: Selection;
  tokens?: Tokens;
  /** Absent while it runs. */
  outcome?: Outcome;
  /** Its text has become the project. */
  isApplied?: boolean;
  /** For a swap, the applied draft to go back to. */
  swapped?: Draft;
}

interface Drafting {
  prompt: string;
  draft?: Draft;
}

/** A prompt takes time to write, so it outlasts a reload. */
export const useDrafting = create<Drafting>()(
  persist((): Drafting => ({ prompt: "" }), {
    name: "gantry.prompt",
    version: 1,
    storage: createJSONStorage(() => window.sessionStorage),
    partialize: ({ prompt }) => ({ prompt }),
  }),
);

let controller: AbortController | undefined;

// A draft for one project says nothing of another, and its change must not land there.
useView.subscribe(({ opened }, before) => {
  if (opened !== before.opened && useDrafting.getState().draft?.purpose === "change") closeDraft();
});

export function updateDraft(change: (draft: Draft) => Partial<Draft>): void {
  useDrafting.setState(({ draft }) => ({ draft: draft && { ...draft, ...change(draft) } }));
}

async function requestDraft(body: object, signal: AbortSignal): Promise<Outcome> {
  try {
    const text = JSON.stringify({ ...body, ownKey: useOwnKey.getState().ownKey });
    const response = await post("/api/draft", "application/json", text, signal);
    for await (const event of jsonLines<DraftEvent>(response)) {
      signal.throwIfAborted();
      updateDraft(({ selection }) => ({ tokens: event.tokens, selection: selectionIn(event) ?? selection }));
      if (event.type !== "stage") return event;
      updateDraft(({ stages }) => ({ stages: { ...stages, [event.stage]: event } }));
    }
    return { type: "error", message: "The connection closed before the draft was finished. Try again." };
  } catch (error) {
    return { type: "error", message: messageOf(error), problems: error instanceof Refused ? error.problems : [] };
  }
}

/** With a `selection`, only the stages after it are done again. */
export async function startDraft(purpose: Purpose, prompt: string, selection?: Selection): Promise<void> {
  const last = selection && useDrafting.getState().draft;
  const { classify, retrieve } = last?.stages ?? {};
  const swapped = last?.isApplied ? last : last?.swapped;
  closeDraft();
  controller = new AbortController();
  const { signal } = controller;
  useDrafting.setState({ draft: { purpose, prompt, selection, swapped, stages: { classify, retrieve } } });
  const project = purpose === "change" ? currentText() : undefined;
  const outcome = await requestDraft({ prompt, project, selection }, signal);
  if (signal.aborted) return;
  updateDraft(() => ({ outcome }));
  if (outcome.type !== "project" && outcome.type !== "unfinished") return;
  if (project !== undefined) return (await import("./propose.ts")).propose(project, outcome);
  openProject(outcome.text);
  updateDraft(() => ({ purpose: "change", isApplied: true }));
  if (outcome.type === "project") clearPrompt();
}

/** Once a prompt has had its effect. What the user has typed since then stays. */
export function clearPrompt(): void {
  useDrafting.setState(({ prompt, draft }) => ({ prompt: prompt === draft?.prompt ? "" : prompt }));
}

/** Stops a draft that is under way, or puts the last one away. The prompt stays, to be reworded. */
export function closeDraft(): void {
  controller?.abort();
  showProposal(undefined);
  useDrafting.setState({ draft: undefined });
}

/** Cancels or rejects. After a swap, the operations that the project still has can be swapped again. */
export function discardDraft(): void {
  const swapped = useDrafting.getState().draft?.swapped;
  closeDraft();
  useDrafting.setState({ draft: swapped });
}
