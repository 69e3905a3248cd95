import type { PlacedProblem } from "../problems/check-text.ts";
import { useChecking } from "../problems/checking.ts";
import { fixProblem, titleOfFix } from "../problems/fix.ts";
import { monaco } from "./monaco.ts";

const FIX = "gantry.fix";

function markerOf(
  model: monaco.editor.ITextModel,
  { severity, message, fix, line, column }: PlacedProblem,
): monaco.editor.IMarkerData {
  const start = model.validatePosition({ lineNumber: line, column });
  return {
    severity: severity === "error" ? monaco.MarkerSeverity.Error : monaco.MarkerSeverity.Warning,
    message: fix ? `${message}\n${fix}` : message,
    startLineNumber: start.lineNumber,
    startColumn: start.column,
    endLineNumber: start.lineNumber,
    endColumn: model.getLineMaxColumn(start.lineNumber),
  };
}

export function markProblems(model: monaco.editor.ITextModel, problems: PlacedProblem[]): void {
  monaco.editor.setModelMarkers(
    model,
    "gantry",
    problems.map((problem) => markerOf(model, problem)),
  );
}

monaco.editor.registerCommand(FIX, (_, problem: PlacedProblem) => fixProblem(problem));

monaco.languages.registerCodeActionProvider("yaml", {
  provideCodeActions: (_, { startLineNumber }) => ({
    actions: useChecking
      .getState()
      .problems.filter(({ edit, line }) => edit && line === startLineNumber)
      .map((problem) => {
        const title = titleOfFix(problem);
        return { title, kind: "quickfix", command: { id: FIX, title, arguments: [problem] } };
      }),
    dispose() {},
  }),
});
