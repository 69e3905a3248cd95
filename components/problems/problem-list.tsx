import type { ReactNode } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import { settledDocument } from "../store/document.ts";
import { useProject } from "../store/project.ts";
import { useView } from "../store/view.ts";
import { FixButton } from "./fix-button.tsx";
import { nameOfPlace, showProblem } from "./place.ts";
import { ProblemText } from "./problem-text.tsx";

interface ProblemListProps {
  problems: (Problem & { line?: number })[];
  /** After a jump or a fix. */
  onJump?(): void;
}

export function ProblemList({ problems, onJump }: ProblemListProps): ReactNode {
  // In the YAML view, lines name the places, and names would cost a parse at each keystroke.
  const isYaml = useView(({ screen }) => screen === "yaml");
  const project = useProject(() => (isYaml ? undefined : settledDocument().project));

  function jumpTo({ path }: Problem): void {
    onJump?.();
    showProblem(path);
  }

  return (
    <ul aria-label="Problems">
      {problems.map((problem) => (
        <li key={problem.path + problem.message} className="flex items-center gap-1">
          <button
            type="button"
            className="flex min-w-0 flex-1 items-start justify-between gap-4 rounded-md px-2 py-1.5 text-left -outline-offset-2 hover:bg-hover"
            onClick={() => jumpTo(problem)}
          >
            <ProblemText problem={problem} />
            <span className="max-w-2/5 shrink-0 truncate text-xs/4.5 text-muted">
              {[project && nameOfPlace(project, problem.path), problem.line && `line ${problem.line}`]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
          <FixButton problem={problem} onFixed={onJump} />
        </li>
      ))}
    </ul>
  );
}
