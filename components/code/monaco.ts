import { loader } from "@monaco-editor/react";
import * as monaco from "monaco-editor/editor";
import "monaco-editor/features/register.all";
import "monaco-editor/languages/definitions/javascript/register";
import "monaco-editor/languages/definitions/yaml/register";
import { useSyncExternalStore } from "react";

// Monaco comes from our own bundle rather than the loader's CDN, and without the TypeScript service, which is larger
// than all the rest: completions come from the checker's schemas instead.
globalThis.MonacoEnvironment = {
  getWorker: () => new Worker(new URL("./monaco-worker.ts", import.meta.url), { type: "module" }),
};
loader.config({ monaco });

monaco.editor.defineTheme("gantry-dark", {
  base: "vs-dark",
  inherit: true,
  // The inherited green is too dark to read on this background.
  rules: [{ token: "comment", foreground: "7fb069" }],
  colors: { "editor.background": "#1a1e26" },
});

export { monaco };

export const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  fontFamily: "var(--font-mono)",
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  fixedOverflowWidgets: true,
  contextmenu: false,
  wordWrap: "on",
  tabSize: 2,
  unicodeHighlight: { ambiguousCharacters: false },
};

const dark = matchMedia("(prefers-color-scheme: dark)");

function onSchemeChange(listener: () => void): () => void {
  dark.addEventListener("change", listener);
  return () => dark.removeEventListener("change", listener);
}

export function useTheme(): string {
  return useSyncExternalStore(onSchemeChange, () => (dark.matches ? "gantry-dark" : "vs"));
}
