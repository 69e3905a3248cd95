import { WandSparkles } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import { fixProblem, titleOfFix } from "./fix.ts";

export function FixButton({ problem, onFixed }: { problem: Problem; onFixed?(): void }): ReactNode {
  if (!problem.edit) return null;
  return (
    <button
      type="button"
      aria-label={titleOfFix(problem)}
      className="flex h-6 shrink-0 items-center gap-1 rounded-md border border-line bg-panel px-2 text-xs font-medium shadow-card hover:bg-hover"
      onClick={({ detail: clicks }) => {
        // By the second click of a double one, another problem's button may stand here.
        if (clicks > 1) return;
        fixProblem(problem);
        onFixed?.();
      }}
    >
      <WandSparkles size={12} />
      Fix
    </button>
  );
}
