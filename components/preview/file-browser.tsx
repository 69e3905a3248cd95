import { type ReactNode, useState } from "react";
import { FileTree } from "./file-tree.tsx";
import { Scroller } from "./scroller.tsx";
import { type Files, textOf } from "./use-files.ts";

export function FileBrowser({ files }: { files: Files }): ReactNode {
  const [chosen, choose] = useState<string>();
  const paths = [...files.keys()];
  const firstTool = paths.find((path) => path.startsWith("mcp-server/src/tools/"));
  const path = chosen !== undefined && files.has(chosen) ? chosen : (firstTool ?? "README.md");
  const bytes = files.get(path);
  const text = textOf(bytes)?.trimEnd();
  return (
    <>
      <nav aria-label="Generated files" className="w-60 shrink-0 overflow-y-auto border-r border-line bg-panel p-2">
        <h2 className="eyebrow px-1.5 pt-2 pb-1.5">{paths.length} files</h2>
        <FileTree paths={paths} current={path} onChoose={choose} />
      </nav>
      <div className="flex min-w-0 flex-1 flex-col">
        <h2 className="flex h-10 shrink-0 items-center justify-between gap-3 border-b border-line bg-panel px-4">
          <code className="truncate text-xs">{path}</code>
          <span className="shrink-0 text-xs text-muted">{bytes?.length.toLocaleString("en")} bytes</span>
        </h2>
        <Scroller key={path} label="File" className="flex flex-1 py-3 text-xs/5">
          {text === undefined ? (
            <p className="px-4 text-muted">This file is not text.</p>
          ) : (
            <>
              <pre aria-hidden="true" className="px-3 text-right text-muted select-none">
                {text.split("\n").map((_, index) => `${index + 1}\n`)}
              </pre>
              <pre className="pr-4">{text}</pre>
            </>
          )}
        </Scroller>
      </div>
    </>
  );
}
