import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import type { OpenWorkflow } from "../store/document.ts";
import { Loading } from "../ui/loading.tsx";

const RunPanel = dynamic(async () => (await import("../run/run-panel.tsx")).RunPanel, {
  loading: () => <Loading what="the run panel" />,
});

/** In per cent of the window's height. */
const HEIGHT = { least: 20, first: 39, most: 70 };
const KEY_STEPS: Record<string, number> = { ArrowUp: 5, ArrowDown: -5 };

/** The run panel under the canvas, with an upper edge that can be dragged. */
export function RunDock({ open }: { open: OpenWorkflow }): ReactNode {
  const [height, setHeight] = useState(HEIGHT.first);
  const resize = (wanted: number): void => setHeight(Math.min(HEIGHT.most, Math.max(HEIGHT.least, wanted)));
  return (
    <div style={{ height: `${height}dvh` }} className="nokey relative min-h-0 border-t border-line bg-panel">
      <hr
        tabIndex={0}
        aria-label="Height of the run panel"
        aria-valuemin={HEIGHT.least}
        aria-valuemax={HEIGHT.most}
        aria-valuenow={Math.round(height)}
        className="absolute inset-x-0 -top-1 z-10 h-1.5 cursor-row-resize touch-none border-0 hover:bg-accent/40"
        onKeyDown={({ key }) => resize(height + (KEY_STEPS[key] ?? 0))}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={({ currentTarget, pointerId, clientY }) => {
          const bottom = currentTarget.parentElement?.getBoundingClientRect().bottom ?? 0;
          if (currentTarget.hasPointerCapture(pointerId)) resize((100 * (bottom - clientY)) / innerHeight);
        }}
      />
      <RunPanel open={open} />
    </div>
  );
}
