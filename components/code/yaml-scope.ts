import { EXPRESSION_KEYS } from "../../lib/project/code.ts";
import type { Source } from "../../lib/project/parse.ts";
import { type Path, pointerOf, valueAt } from "../../lib/project/values.ts";
import { useChecking } from "../problems/checking.ts";
import { keysOf } from "../problems/reparse.ts";
import { currentDocument } from "../store/document.ts";
import { isInTemplate } from "./completions.ts";
import type { monaco } from "./monaco.ts";
import type { ScopeFinder } from "./monaco-completions.ts";
import { scopeAt } from "./scope.ts";
import { siteOf } from "./site.ts";

/** The innermost value that starts before a position. */
function pathAt(source: Source, position: monaco.Position, path: Path = []): Path {
  const key = keysOf(valueAt(source.value, path)).findLast((key) => {
    const { line, column } = source.locate(pointerOf([...path, key]));
    return !position.isBefore({ lineNumber: line, column });
  });
  return key === undefined ? path : pathAt(source, position, [...path, key]);
}

/** The YAML view completes wherever a field would. */
export function yamlScopeFinder(model: monaco.editor.ITextModel): ScopeFinder {
  return (position) => {
    const { source, project } = currentDocument();
    if (!source || !project) return undefined;
    const path = pathAt(source, position);
    const site = siteOf(path);
    const { line, column } = source.locate(pointerOf(path));
    const start = model.getOffsetAt({ lineNumber: line, column });
    const isCode =
      EXPRESSION_KEYS.has(String(path.at(-1))) ||
      isInTemplate(model.getValue().slice(start, model.getOffsetAt(position)));
    return site && isCode ? { scope: scopeAt(project, useChecking.getState().types, site), start } : undefined;
  };
}
