import { Check, Circle, X } from "lucide-react";
import type { ReactNode } from "react";
import { STAGES, type Stage, type StageEvent } from "../../lib/draft/stages.ts";
import { Spinner } from "../ui/button.tsx";
import type { Draft } from "./drafting.ts";

const TITLES: Record<Stage, string> = {
  classify: "Classify domains",
  retrieve: "Retrieve candidates",
  outline: "Outline the workflow",
  select: "Select operations",
  map: "Map steps",
  refine: "Refine",
  validate: "Validate",
  finalize: "Finalize",
};

function Mark({ event, running }: { event?: StageEvent; running: boolean }): ReactNode {
  if (!event) return <Circle size={15} className="shrink-0 p-0.75" />;
  if (!event.artifact && running) return <Spinner />;
  const failed = !event.artifact || (event.stage === "validate" && !event.artifact.ok);
  const [Icon, colour] = failed ? [X, "text-danger"] : [Check, "text-success"];
  return <Icon size={15} className={`shrink-0 ${colour}`} />;
}

export function StageList({ draft: { stages, outcome } }: { draft: Draft }): ReactNode {
  return (
    <ol aria-label="Stages" aria-live="polite" className="flex w-80 max-w-full shrink-0 flex-col gap-0.5">
      {STAGES.map((stage) => {
        const event = stages[stage];
        const message = event && !event.artifact && outcome ? "Stopped here" : event?.message;
        return (
          <li key={stage} className={`flex items-center gap-2 ${event ? "" : "text-muted"}`}>
            <Mark event={event} running={!outcome} />
            <span className="shrink-0">{TITLES[stage]}</span>
            <span title={message} className="truncate text-xs text-muted">
              {message}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
