import { ChevronDown, ChevronUp, RotateCw, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Selection } from "../../lib/draft/selection.ts";
import type { Outcome } from "../../lib/draft/stages.ts";
import { describeTokens } from "../../lib/draft/wording.ts";
import { ProblemText } from "../problems/problem-text.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { ChosenOperations } from "./chosen-operations.tsx";
import { closeDraft, type Draft, type Purpose, startDraft, useDrafting } from "./drafting.ts";
import { QuestionForm } from "./question-form.tsx";
import { SearchResult } from "./search-result.tsx";
import { StageList } from "./stage-list.tsx";

const HEADINGS: Record<Outcome["type"] | "running", [title: string, colour?: string]> = {
  running: ["Drafting"],
  project: ["The draft passed its check"],
  unfinished: ["The draft did not pass its check", "text-danger"],
  cannot: ["The model says that this cannot be done", "text-warning"],
  question: ["The model has a question"],
  "search-result": ["A search result, not a draft"],
  error: ["No draft was made", "text-danger"],
};

function Said({ draft }: { draft: Draft }): ReactNode {
  const { outcome, purpose } = draft;
  if (!outcome || outcome.type === "project") return null;
  if (outcome.type === "search-result") return <SearchResult result={outcome} purpose={purpose} />;
  return (
    <div role="alert" className="flex flex-col gap-2">
      <p className="wrap-anywhere">
        <Prose text={outcome.message} />
      </p>
      {outcome.type === "error" &&
        outcome.problems?.map((problem) => <ProblemText key={problem.path + problem.message} problem={problem} />)}
      {outcome.type === "question" && <QuestionForm draft={draft} question={outcome.message} />}
    </div>
  );
}

function Panel({ draft }: { draft: Draft }): ReactNode {
  const { purpose, prompt, selection, tokens, outcome } = draft;
  const [title, colour = ""] = HEADINGS[outcome?.type ?? "running"];
  const hasDetails = !outcome || selection !== undefined;
  // Once there is a draft on the canvas, that needs the room.
  const [isOpen, setOpen] = useState(outcome?.type !== "project" && outcome?.type !== "unfinished");
  const redo = (from?: Selection): void => void startDraft(purpose, prompt, from);
  return (
    <section aria-label="Draft" className="card flex min-h-0 flex-col gap-2 overflow-y-auto py-2 pr-2 pl-3">
      <header className="flex flex-wrap items-center gap-x-3">
        <h2 className={`font-semibold ${colour}`}>{title}</h2>
        <span className="flex-1 text-xs text-muted">{tokens && tokens.calls > 0 && describeTokens(tokens)}</span>
        {outcome?.type === "error" && (
          <Button look="quiet" icon={RotateCw} onClick={() => redo(selection)}>
            Try again
          </Button>
        )}
        {outcome && hasDetails && (
          <Button
            look="quiet"
            icon={isOpen ? ChevronDown : ChevronUp}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            Stages and operations
          </Button>
        )}
        {outcome && <IconButton small icon={X} label="Dismiss the result" onClick={closeDraft} />}
      </header>
      <Said draft={draft} />
      {hasDetails && isOpen && (
        <div className="flex flex-wrap gap-x-6 gap-y-2 pb-1">
          <StageList draft={draft} />
          {selection && <ChosenOperations selection={selection} onRedo={redo} />}
        </div>
      )}
    </section>
  );
}

export function DraftPanel({ purpose }: { purpose: Purpose }): ReactNode {
  const draft = useDrafting((state) => state.draft);
  return draft?.purpose === purpose && <Panel key={draft.outcome?.type} draft={draft} />;
}
