import { type ReactNode, useMemo } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import { settledDocument } from "../store/document.ts";
import { useView } from "../store/view.ts";
import { nameOfPlace, showInYaml, showOnCanvas } from "./place.ts";
import { ProblemText } from "./problem-text.tsx";

interface ProblemListProps {
  problems: (Problem & { line?: number })[];
  onJump?(): void;
}

export function ProblemList({ problems, onJump }: ProblemListProps): ReactNode {
  // The places are named once for each set of problems, rather than at each keystroke.
  // biome-ignore lint/correctness/useExhaustiveDependencies: as above.
  const project = useMemo(() => settledDocument().project, [problems]);

  function jumpTo({ path }: Problem): void {
    onJump?.();
    if (project && useView.getState().screen === "canvas") showOnCanvas(project, path);
    else showInYaml(path);
  }

  return (
    <ul aria-label="Problems">
      {problems.map((problem) => (
        <li key={problem.path + problem.message}>
          <button
            type="button"
            className="flex w-full items-start justify-between gap-4 rounded-md px-2 py-1.5 text-left -outline-offset-2 hover:bg-hover"
            onClick={() => jumpTo(problem)}
          >
            <ProblemText problem={problem} />
            <span className="max-w-2/5 shrink-0 truncate text-xs/4.5 text-muted">
              {[project && nameOfPlace(project, problem.path), problem.line && `line ${problem.line}`]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
