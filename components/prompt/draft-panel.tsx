import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { StageEvent } from "../../lib/draft/stages.ts";
import { ProblemText } from "../problems/problem-text.tsx";
import { IconButton, Spinner } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { cancelDraft, type Purpose, useDrafting } from "./drafting.ts";
import { SearchResult } from "./search-result.tsx";

function Stages({ stages }: { stages: StageEvent[] }): ReactNode {
  const messages = stages.length > 0 ? stages.map(({ message }) => message) : ["Sending the prompt"];
  return (
    <ol aria-label="Drafting" aria-live="polite" className="card flex flex-col gap-1.5 px-4 py-3">
      {messages.map((message, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: stages repeat, and are only ever appended.
        <li key={index} className="flex items-center gap-2 text-muted last:text-ink">
          {index === messages.length - 1 ? <Spinner /> : <Check size={15} className="shrink-0 text-success" />}
          {message}
        </li>
      ))}
    </ol>
  );
}

export function DraftPanel({ purpose }: { purpose: Purpose }): ReactNode {
  const { running, stages, outcome } = useDrafting();
  if (running) return <Stages stages={stages} />;
  if (!outcome) return null;
  return (
    <div className="card relative min-h-0 overflow-y-auto p-4">
      <div className="absolute top-3 right-3">
        <IconButton small icon={X} label="Dismiss the result" onClick={cancelDraft} />
      </div>
      {outcome.type === "search-result" ? (
        <SearchResult result={outcome} purpose={purpose} />
      ) : (
        <div role="alert" className="flex flex-col gap-2 pr-6">
          <h2 className="font-semibold text-danger">No draft was made</h2>
          <p className="wrap-anywhere">
            <Prose text={outcome.message} />
          </p>
          {outcome.problems?.map((problem) => (
            <ProblemText key={problem.path + problem.message} problem={problem} />
          ))}
        </div>
      )}
    </div>
  );
}
