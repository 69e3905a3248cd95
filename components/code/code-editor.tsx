import type { Schema } from "@cfworker/json-schema";
import { Editor } from "@monaco-editor/react";
import { type ReactNode, use, useEffect, useState } from "react";
import { SANDBOX_GLOBALS } from "../../lib/expression/globals.ts";
import { complete } from "./completions.ts";
import { monaco, OPTIONS, useTheme } from "./monaco.ts";
import { ScopeContext } from "./scope.ts";

const HEIGHT = { min: 56, max: 340 };

const scopes = new WeakMap<monaco.editor.ITextModel, () => Schema>();

monaco.languages.registerCompletionItemProvider("javascript", {
  triggerCharacters: ["."],
  provideCompletionItems(model, position) {
    const scope = scopes.get(model)?.();
    const code = model.getValue().slice(0, model.getOffsetAt(position));
    const { Field, Function: Global } = monaco.languages.CompletionItemKind;
    const rangeFrom = (offset: number): monaco.Range =>
      monaco.Range.fromPositions(model.getPositionAt(offset), position);
    const wordStart = code.length - model.getWordUntilPosition(position).word.length;

    const ours = (scope ? complete(scope, code) : []).map(({ name, detail, insert, from }, index) => ({
      label: { label: name, description: detail },
      kind: Field,
      insertText: insert,
      // Monaco matches this against all that the range covers, which for `["a-b"]` takes in the dot.
      filterText: code.slice(from, wordStart) + name,
      sortText: String(index).padStart(5, "0"),
      range: rangeFrom(from),
    }));
    const globals = code[wordStart - 1] === "." ? [] : [...SANDBOX_GLOBALS];
    return {
      suggestions: [
        ...ours,
        ...globals.map((label) => ({ label, kind: Global, insertText: label, range: rangeFrom(wordStart) })),
      ],
    };
  },
});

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
};

interface CodeEditorProps {
  label: string;
  value: string;
  onChange(code: string): void;
}

export function CodeEditor({ label, value, onChange }: CodeEditorProps): ReactNode {
  const scope = use(ScopeContext);
  const [model, setModel] = useState<monaco.editor.ITextModel | null>(null);
  const [height, setHeight] = useState(HEIGHT.min);
  useEffect(() => {
    if (model) scopes.set(model, scope);
  }, [model, scope]);

  function onMount(editor: monaco.editor.IStandaloneCodeEditor): void {
    const fit = (): void => setHeight(Math.min(HEIGHT.max, Math.max(HEIGHT.min, editor.getContentHeight())));
    editor.updateOptions({ ariaLabel: label });
    editor.onDidContentSizeChange(fit);
    fit();
    // On Windows a new model would end its lines with CRLF.
    editor.getModel()?.setEOL(monaco.editor.EndOfLineSequence.LF);
    setModel(editor.getModel());
  }

  return (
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
  );
}
