import { Editor } from "@monaco-editor/react";
import { type ReactNode, useEffect, useState } from "react";
import { useChecking } from "../problems/checking.ts";
import { currentDocument, currentWorkflow } from "../store/document.ts";
import { currentText } from "../store/project.ts";
import { useView } from "../store/view.ts";
import { monaco, OPTIONS, useTheme } from "./monaco.ts";
import { scopeFinders } from "./monaco-completions.ts";
import { markProblems } from "./yaml-problems.ts";
import { yamlScopeFinder } from "./yaml-scope.ts";
import { type CodeEditor, connect, moveTo } from "./yaml-sync.ts";

const YAML_OPTIONS: typeof OPTIONS = {
  ...OPTIONS,
  ariaLabel: "gantry.yaml. Press Escape, then Tab, to leave.",
  fontSize: 13,
  padding: { top: 12, bottom: 12 },
  quickSuggestions: false,
};

function selectedPointer(): string | undefined {
  const open = currentWorkflow();
  const index = open?.workflow.steps.findIndex(({ id }) => id === useView.getState().selectedIds[0]) ?? -1;
  return index < 0 ? undefined : `/workflows/${open?.workflowIndex}/steps/${index}`;
}

export function YamlView(): ReactNode {
  const [firstText] = useState(currentText);
  const problems = useChecking((checking) => checking.problems);
  const target = useView((view) => view.target);
  const [editor, setEditor] = useState<CodeEditor>();
  const model = editor?.getModel();

  useEffect(() => {
    if (!editor || !model) return;
    scopeFinders.set(model, yamlScopeFinder(model));
    // Tab indents here, so Escape frees it until the caret moves.
    editor.onKeyDown(
      ({ keyCode }) => keyCode === monaco.KeyCode.Escape && editor.updateOptions({ tabFocusMode: true }),
    );
    editor.onDidFocusEditorText(() => editor.updateOptions({ tabFocusMode: false }));
    editor.onDidChangeCursorPosition(() => editor.updateOptions({ tabFocusMode: false }));
    return connect(editor, model);
  }, [editor, model]);

  useEffect(() => {
    if (model) markProblems(model, problems);
  }, [model, problems]);

  const [selected] = useState(selectedPointer);
  useEffect(() => {
    if (editor && selected !== undefined) reveal(editor, selected);
    editor?.focus();
  }, [editor, selected]);
  useEffect(() => {
    if (editor && target) reveal(editor, target.pointer);
  }, [editor, target]);

  return (
    <div className="min-h-0 min-w-0 flex-1 bg-panel">
      <Editor
        language="yaml"
        theme={useTheme()}
        options={YAML_OPTIONS}
        loading={null}
        defaultValue={firstText}
        onMount={setEditor}
      />
    </div>
  );
}

function reveal(editor: CodeEditor, pointer: string): void {
  // Unreadable text has no places but that of its one problem.
  const place = currentDocument().source?.locate(pointer) ?? useChecking.getState().problems[0];
  if (place) moveTo(editor, { lineNumber: place.line, column: place.column });
  editor.focus();
}
