import { ChevronDown, ChevronUp, CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SaveState } from "../save-state.tsx";
import { Spinner } from "../ui/button.tsx";
import { useChecking } from "./checking.ts";
import { ProblemList } from "./problem-list.tsx";
import { SeverityIcon } from "./problem-text.tsx";
import { useProblemCommands } from "./use-problem-commands.ts";

function Summary({ open, onToggle }: { open: boolean; onToggle(): void }): ReactNode {
  const { problems, checkedText, failure } = useChecking();
  if (failure) return <span className="text-danger">The checker stopped. {failure}</span>;
  if (checkedText === undefined) {
    return (
      <>
        <Spinner /> Checking…
      </>
    );
  }
  if (problems.length === 0) {
    return (
      <>
        <CircleCheck size={14} className="text-success" /> No problems
      </>
    );
  }
  return (
    <button
      type="button"
      aria-expanded={open}
      className="flex h-full items-center gap-3 font-medium text-ink"
      onClick={onToggle}
    >
      {(["error", "warning"] as const).map((severity) => {
        const count = problems.filter((problem) => problem.severity === severity).length;
        return (
          count > 0 && (
            <span key={severity} className="flex items-center gap-1.5">
              <SeverityIcon severity={severity} />
              {count} {count === 1 ? severity : `${severity}s`}
            </span>
          )
        );
      })}
      {open ? <ChevronDown size={14} /> : <ChevronUp size={14} />}
    </button>
  );
}

export function StatusBar(): ReactNode {
  const [open, setOpen] = useState(false);
  const problems = useChecking((checking) => checking.problems);
  useProblemCommands(() => setOpen(!open));
  return (
    <footer className="nokey flex flex-col-reverse border-t border-line bg-panel">
      <div className="flex h-8 items-center justify-between px-4 text-xs text-muted">
        <div aria-live="polite" className="flex h-full items-center gap-1.5">
          <Summary open={open} onToggle={() => setOpen(!open)} />
        </div>
        <SaveState />
      </div>
      {open && problems.length > 0 && (
        <div className="max-h-40 overflow-y-auto border-b border-line px-2 py-1">
          <ProblemList problems={problems} />
        </div>
      )}
    </footer>
  );
}
