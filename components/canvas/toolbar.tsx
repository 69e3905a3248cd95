import { type FitViewOptions, useReactFlow } from "@xyflow/react";
import { Maximize, Network, Plus, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { StepPicker } from "../pickers/step-picker.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { edit } from "../store/edit.ts";
import { withLayout } from "../store/steps.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { arranged } from "./positions.ts";

/** The padding keeps steps clear of the toolbar and the legend. */
export const FIT = {
  maxZoom: 1,
  minZoom: 0.3,
  padding: { x: "28px", top: "72px", bottom: "36px" },
} satisfies FitViewOptions;

export function Toolbar({ open }: { open: OpenWorkflow }): ReactNode {
  const { fitView, zoomIn, zoomOut } = useReactFlow();
  const [picking, setPicking] = useState(false);

  function layOut(): void {
    edit((text) => withLayout(text, open.workflowIndex, arranged(open.workflow)));
    void fitView(FIT);
  }

  return (
    <div className="card ml-auto flex shrink-0 items-center gap-0.5 p-1">
      <Button look="quiet" icon={Plus} onClick={() => setPicking(true)}>
        <span className="text-ink">Add step</span>
      </Button>
      <span className="mx-0.5 h-5 border-l border-line" />
      <IconButton icon={Network} label="Lay out the steps" onClick={layOut} />
      <IconButton icon={ZoomOut} label="Zoom out" onClick={() => zoomOut()} />
      <IconButton icon={ZoomIn} label="Zoom in" onClick={() => zoomIn()} />
      <IconButton icon={Maximize} label="Fit to the window" onClick={() => fitView(FIT)} />
      {picking && <StepPicker onClose={() => setPicking(false)} />}
    </div>
  );
}
