import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { DraftEvent, ErrorEvent, SearchResultEvent, StageEvent } from "../../lib/draft/stages.ts";
import { jsonLines } from "../api/json-lines.ts";
import { post, Refused } from "../api/post.ts";
import { messageOf } from "../store/notice.ts";
import { currentText } from "../store/project.ts";
import { replaceProject } from "../store/view.ts";

/** Whether a prompt describes a new project, or a change to the open one. */
export type Purpose = "new" | "change";

interface Drafting {
  prompt: string;
  running: boolean;
  stages: StageEvent[];
  /** How the last draft ended, unless it was with a project. */
  outcome?: SearchResultEvent | ErrorEvent;
}

/** A prompt takes time to write, so it outlasts a reload. */
export const useDrafting = create<Drafting>()(
  persist((): Drafting => ({ prompt: "", running: false, stages: [] }), {
    name: "gantry.prompt",
    storage: createJSONStorage(() => window.sessionStorage),
    partialize: ({ prompt }) => ({ prompt }),
  }),
);

let controller: AbortController | undefined;

async function requestDraft(purpose: Purpose, signal: AbortSignal): Promise<Exclude<DraftEvent, StageEvent>> {
  const body = { prompt: useDrafting.getState().prompt, project: purpose === "change" ? currentText() : undefined };
  try {
    const response = await post("/api/draft", "application/json", JSON.stringify(body), signal);
    for await (const event of jsonLines<DraftEvent>(response)) {
      if (event.type !== "stage") return event;
      useDrafting.setState(({ stages }) => ({ stages: [...stages, event] }));
    }
    return { type: "error", message: "The connection closed before the draft was finished. Try again." };
  } catch (error) {
    return { type: "error", message: messageOf(error), problems: error instanceof Refused ? error.problems : [] };
  }
}

export async function startDraft(purpose: Purpose): Promise<void> {
  controller = new AbortController();
  const { signal } = controller;
  useDrafting.setState({ running: true, stages: [], outcome: undefined });
  const outcome = await requestDraft(purpose, signal);
  if (signal.aborted) return;
  useDrafting.setState({ running: false, stages: [] });
  if (outcome.type === "project") {
    useDrafting.setState({ prompt: "" });
    replaceProject(outcome.text, "The draft replaced your project.");
  } else {
    useDrafting.setState({ outcome });
  }
}

/** Stops a draft that is under way, and clears what the last one left. The prompt stays, to be reworded. */
export function cancelDraft(): void {
  controller?.abort();
  useDrafting.setState({ running: false, stages: [], outcome: undefined });
}
