import { Wrench, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { triggersOf } from "../inspector/triggers.tsx";
import { showOnCanvas } from "../problems/place.ts";
import type { OpenWorkflow } from "../store/document.ts";

export function TriggerChips({ open: { project, workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const triggers = triggersOf(workflow);
  return (
    <nav
      aria-label="Triggers"
      className="card flex min-h-10.5 min-w-0 flex-wrap items-center gap-1 py-1 pr-2 pl-3 max-sm:hidden"
    >
      <span className="eyebrow mr-1">Starts on</span>
      {triggers.length === 0 && <span className="pr-1 text-xs text-muted">a call from another workflow</span>}
      {triggers.map((trigger, index) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: a trigger has no identity but its place.
          key={index}
          type="button"
          className="flex h-6.5 min-w-0 items-center gap-1.5 rounded-md bg-page px-2 text-xs font-medium hover:bg-hover"
          onClick={() => showOnCanvas(project, `/workflows/${workflowIndex}/triggers/${index}`)}
        >
          {trigger.type === "tool" ? (
            <Wrench size={13} className="shrink-0 text-accent" />
          ) : (
            <Zap size={13} className="shrink-0 text-warning" />
          )}
          <span className="truncate">{trigger.type === "tool" ? "Tool call" : trigger.event}</span>
        </button>
      ))}
    </nav>
  );
}
