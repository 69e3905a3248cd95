import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { SANDBOX_GLOBALS } from "../../lib/expression/globals.ts";
import { complete } from "./completions.ts";
import { monaco } from "./monaco.ts";

/** Gives the scope of the code at a position, and the offset at which that code starts. */
export type ScopeFinder = (position: monaco.Position) => { scope: Schema; start: number } | undefined;

export const scopeFinders = new WeakMap<monaco.editor.ITextModel, ScopeFinder>();

monaco.languages.registerCompletionItemProvider(["javascript", "yaml"], {
  triggerCharacters: ["."],
  provideCompletionItems(model, position) {
    const found = scopeFinders.get(model)?.(position);
    if (!found) return { suggestions: [] };
    const code = model.getValue().slice(found.start, model.getOffsetAt(position));
    const { Field, Function: Global } = monaco.languages.CompletionItemKind;
    const rangeFrom = (offset: number): monaco.Range =>
      monaco.Range.fromPositions(model.getPositionAt(found.start + offset), position);
    const wordStart = code.length - model.getWordUntilPosition(position).word.length;

    const ours = complete(found.scope, code).map(({ name, detail, description, insert, from }, index) => ({
      label: { label: name, description: detail },
      kind: Field,
      documentation: description,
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
