import { applyFix } from "../../lib/project/fix.ts";
import type { Problem } from "../../lib/project/problem.ts";
import { edit } from "../store/edit.ts";
import { currentText } from "../store/project.ts";
import { useChecking } from "./checking.ts";

export function fixProblem(problem: Problem): void {
  const before = currentText();
  edit((text) => applyFix(text, problem));
  // A fix can move what the others point at, so they wait for the next check.
  if (currentText() !== before)
    useChecking.setState(({ problems }) => ({ problems: problems.map(({ edit: _, ...rest }) => rest) }));
}

export function titleOfFix({ message, fix = "" }: Problem): string {
  return `Fix: ${message} ${fix}`.replaceAll("`", "").trim();
}
