import { setText, settledText, useProject } from "../store/project.ts";
import { differenceOf } from "./difference.ts";
import { monaco } from "./monaco.ts";

export type CodeEditor = monaco.editor.IStandaloneCodeEditor;

/** Keeps the editor and the project the same, both ways. Gives the function that stops it. */
export function connect(editor: CodeEditor, model: monaco.editor.ITextModel): () => void {
  let isFollowing = false;
  const typing = model.onDidChangeContent(({ changes }) => {
    // Typing on one line is one entry of the history.
    if (!isFollowing) setText(model.getValue(), `line ${changes[0]?.range.startLineNumber}`);
  });
  /** After an undo or a fix, only what differs is replaced, and the caret goes there. */
  function follow(): void {
    const wanted = settledText()
      .replace(/^\uFEFF/, "")
      .replace(/\r\n?|\n/g, model.getEOL());
    const { start, end, text } = differenceOf(model.getValue(), wanted);
    if (start === end && text === "") return;
    isFollowing = true;
    model.applyEdits([
      { range: monaco.Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)), text },
    ]);
    isFollowing = false;
    moveTo(editor, model.getPositionAt(start + text.length));
  }
  follow();
  const unsubscribe = useProject.subscribe(follow);
  return () => {
    typing.dispose();
    unsubscribe();
  };
}

export function moveTo(editor: CodeEditor, position: monaco.IPosition): void {
  editor.setPosition(position);
  editor.revealPositionInCenterIfOutsideViewport(position);
}
