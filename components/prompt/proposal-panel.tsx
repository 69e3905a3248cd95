import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { ProblemText } from "../problems/problem-text.tsx";
import { useCommands } from "../store/commands.ts";
import type { Change } from "../store/proposal.ts";
import { show, useView } from "../store/view.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Button } from "../ui/button.tsx";
import type { ChangedValue, Difference } from "./changes.ts";
import { discardDraft } from "./drafting.ts";
import { accept, useProposed } from "./proposed.ts";

const TONES: Record<Change, Tone> = { added: "success", changed: "warning", removed: "danger" };
const SIDE = "block rounded px-1.5 font-mono whitespace-pre-wrap no-underline wrap-anywhere";

function Value({ value: { key, before, after } }: { value: ChangedValue }): ReactNode {
  return (
    <>
      <dt className="mt-1 wrap-anywhere text-muted">{key}</dt>
      <dd className="flex flex-col gap-0.5">
        {before !== undefined && <del className={`${SIDE} bg-danger/10`}>− {before}</del>}
        {after !== undefined && <ins className={`${SIDE} bg-success/10`}>+ {after}</ins>}
      </dd>
    </>
  );
}

function Entry({ difference, project }: { difference: Difference; project: Project }): ReactNode {
  const { change, workflow, step, values } = difference;
  const workflowIndex = project.workflows.findIndex(({ name }) => name === workflow);
  const isSelected = useView((view) => view.workflowIndex === workflowIndex && view.selectedIds.includes(step ?? ""));
  const owner = workflow === undefined ? "project" : step === undefined ? "workflow" : `in ${workflow}`;
  return (
    <li className={`rounded-md border p-2.5 ${isSelected ? "border-accent" : "border-line"}`}>
      <button
        type="button"
        disabled={workflowIndex < 0}
        className="flex min-h-6 w-full items-center gap-2 text-left"
        onClick={() => show({ workflowIndex, selectedIds: step === undefined ? [] : [step] })}
      >
        <Badge tone={TONES[change]}>{change}</Badge>
        <span className="font-medium wrap-anywhere">{step ?? workflow ?? project.name}</span>
        <span className="truncate text-xs text-muted">{owner}</span>
      </button>
      <dl className="text-xs/4.5">
        {values.map((value) => (
          <Value key={value.key} value={value} />
        ))}
      </dl>
    </li>
  );
}

export function ProposalPanel(): ReactNode {
  const proposed = useProposed();
  useCommands(() => [
    { title: "Accept the change", group: "Edit", icon: Check, run: accept },
    { title: "Reject the change", group: "Edit", icon: X, run: discardDraft },
  ]);
  if (!proposed) return null;
  const { project, differences, outcome } = proposed;
  return (
    <section aria-label="Proposed change" className="flex min-h-0 flex-1 flex-col">
      <header className="border-b border-line px-4 py-3">
        <h2 className="font-semibold">Proposed change</h2>
        <p className="text-xs text-muted">All that is not listed here stays exactly as it is.</p>
      </header>
      <div className="flex min-h-0 flex-1 flex-col gap-2 overflow-y-auto p-3">
        {outcome.problems.map((problem) => (
          <ProblemText key={problem.path + problem.message} problem={problem} />
        ))}
        <ul className="flex flex-col gap-2">
          {differences.map((difference) => (
            <Entry key={`${difference.workflow}/${difference.step}`} difference={difference} project={project} />
          ))}
        </ul>
      </div>
      <footer className="flex justify-end gap-2 border-t border-line p-3">
        <Button icon={X} onClick={discardDraft}>
          Reject
        </Button>
        <Button look={outcome.type === "project" ? "primary" : "outline"} icon={Check} onClick={accept}>
          {outcome.type === "project" ? "Accept" : "Accept with its errors"}
        </Button>
      </footer>
    </section>
  );
}
