import { Editor } from "@monaco-editor/react";
import { type ReactNode, useEffect, useState } from "react";
import type { Path } from "../../lib/project/values.ts";
import { useDestination } from "../data/destination.ts";
import { monaco, OPTIONS, useTheme } from "./monaco.ts";
import { scopeFinders } from "./monaco-completions.ts";
import { useScope } from "./use-scope.ts";

const HEIGHT = { min: 56, max: 340 };

const CODE_OPTIONS: typeof OPTIONS = {
  ...OPTIONS,
  fontSize: 12,
  lineNumbers: "off",
  lineDecorationsWidth: 10,
  folding: false,
  wrappingIndent: "indent",
  occurrencesHighlight: "off",
  renderLineHighlight: "none",
  overviewRulerLanes: 0,
  padding: { top: 7, bottom: 7 },
  scrollbar: { alwaysConsumeMouseWheel: false, verticalScrollbarSize: 6 },
  // It is one field of a form: Tab leaves it, and Enter after a finished word starts a line.
  tabFocusMode: true,
  acceptSuggestionOnEnter: "smart",
  acceptSuggestionOnCommitCharacter: false,
  wordBasedSuggestions: "off",
  dropIntoEditor: { enabled: false },
};

/** What a new step holds until it has code of its own. */
const STAND_IN = /^(?:null|true)$/;

interface CodeEditorProps {
  path: Path;
  label: string;
  value: string;
  /** The id of the element that has the focus while the editor loads. */
  frameId: string;
  onChange(code: string): void;
}

export function CodeEditor({ path, label, value, frameId, onChange }: CodeEditorProps): ReactNode {
  const scope = useScope(path);
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();
  const [height, setHeight] = useState(HEIGHT.min);
  useEffect(() => {
    const model = editor?.getModel();
    if (model) scopeFinders.set(model, () => ({ scope: scope(), start: 0 }));
  }, [editor, scope]);

  const destination = useDestination(path, label, (text, point) => {
    const dropped = point && editor?.getTargetAtClientPoint(point.x, point.y)?.position;
    if (dropped) editor?.setPosition(dropped);
    const range = STAND_IN.test(value) ? editor?.getModel()?.getFullModelRange() : editor?.getSelection();
    if (range) editor?.executeEdits("data", [{ range, text, forceMoveMarkers: true }]);
    editor?.setPosition(editor.getPosition() ?? { lineNumber: 1, column: 1 });
    editor?.focus();
  });

  function onMount(mounted: monaco.editor.IStandaloneCodeEditor): void {
    const fit = (): void => setHeight(Math.min(HEIGHT.max, Math.max(HEIGHT.min, mounted.getContentHeight())));
    mounted.updateOptions({ ariaLabel: label });
    mounted.onDidContentSizeChange(fit);
    fit();
    // On Windows a new model would end its lines with CRLF.
    mounted.getModel()?.setEOL(monaco.editor.EndOfLineSequence.LF);
    setEditor(mounted);
  }

  useEffect(() => {
    const frame = document.getElementById(frameId);
    const focus = (): void => editor?.focus();
    if (document.activeElement === frame) focus();
    frame?.addEventListener("focus", focus);
    return () => frame?.removeEventListener("focus", focus);
  }, [editor, frameId]);

  return (
    <div {...destination}>
      <Editor
        language="javascript"
        height={height}
        theme={useTheme()}
        options={CODE_OPTIONS}
        loading={null}
        value={value}
        onMount={onMount}
        onChange={(code = "") => onChange(code)}
      />
    </div>
  );
}
