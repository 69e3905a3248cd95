import { Editor } from "@monaco-editor/react";
import { type ReactNode, useEffect, useState } from "react";
import type { PlacedProblem } from "../problems/check-text.ts";
import { useChecking } from "../problems/checking.ts";
import { currentDocument } from "../store/document.ts";
import { setText, useProject } from "../store/project.ts";
import { useView } from "../store/view.ts";
import { monaco, OPTIONS, useTheme } from "./monaco.ts";

const YAML_OPTIONS: typeof OPTIONS = {
  ...OPTIONS,
  ariaLabel: "gantry.yaml",
  fontSize: 13,
  padding: { top: 12, bottom: 12 },
  quickSuggestions: false,
};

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

export function YamlView(): ReactNode {
  const text = useProject((project) => project.text ?? "");
  const problems = useChecking((checking) => checking.problems);
  const target = useView((view) => view.target);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();

  useEffect(() => {
    const model = editor?.getModel();
    if (model)
      monaco.editor.setModelMarkers(
        model,
        "gantry",
        problems.map((problem) => markerOf(model, problem)),
      );
  }, [editor, problems]);

  useEffect(() => {
    // Unreadable text has no places but that of its one problem.
    const place = target && (currentDocument().source?.locate(target.pointer) ?? useChecking.getState().problems[0]);
    if (place) {
      editor?.setPosition({ lineNumber: place.line, column: place.column });
      editor?.revealLineInCenter(place.line);
    }
    editor?.focus();
  }, [editor, target]);

  return (
    <div className="min-h-0 min-w-0 flex-1 bg-panel">
      <Editor
        language="yaml"
        theme={useTheme()}
        options={YAML_OPTIONS}
        loading={null}
        value={text}
        onMount={setEditor}
        // Typing on one line is one entry of the history.
        onChange={(changed = "", { changes }) => setText(changed, `line ${changes[0]?.range.startLineNumber}`)}
      />
    </div>
  );
}
