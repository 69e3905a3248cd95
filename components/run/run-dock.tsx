import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import type { OpenWorkflow } from "../store/document.ts";
import { Loading } from "../ui/loading.tsx";
import { useDock } from "./dock.ts";

const RunPanel = dynamic(async () => (await import("./run-panel.tsx")).RunPanel, {
  loading: () => <Loading what="the practice workspace" />,
});

/** It lies under the canvas, and takes no room while it is closed. */
export function RunDock({ open }: { open: OpenWorkflow }): ReactNode {
  if (!useDock((dock) => dock.isOpen)) return null;
  return (
    <section
      aria-label="Test run"
      className="nokey flex h-[46vh] min-h-64 shrink-0 flex-col border-t border-line bg-panel"
    >
      <RunPanel open={open} />
    </section>
  );
}
