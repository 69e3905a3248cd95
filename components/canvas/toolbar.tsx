import { Panel, useReactFlow } from "@xyflow/react";
import { Crosshair, Map as MapIcon, Maximize, Network, Plus, Zap, ZoomIn, ZoomOut } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type Command, useCommands } from "../store/commands.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { edit } from "../store/edit.ts";
import { triggerId } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Minimap } from "./minimap.tsx";
import { arranged, withLayout } from "./positions.ts";
import { startAdding } from "./selection-commands.tsx";
import { FIT } from "./use-framing.ts";

const addTrigger = (): void => show({ adding: { isTrigger: true } });

export function Toolbar({ open, isPreview }: { open: OpenWorkflow; isPreview: boolean }): ReactNode {
  const { fitView, zoomIn, zoomOut } = useReactFlow();
  const [wantsMinimap, setMinimap] = useState<boolean>();
  // Over the run panel, the canvas is so low that the minimap would cover steps.
  const isLow = useView(({ dock }) => dock === "run");
  const hasMinimap = wantsMinimap ?? !isLow;

  function layOut(): void {
    edit((text) => withLayout(text, open.workflowIndex, arranged(open.workflow)));
    void fitView(FIT);
  }

  function focusCanvas(): void {
    show({ focus: { id: useView.getState().selectedIds[0] ?? open.workflow.steps[0]?.id ?? triggerId(0) } });
  }

  const tools: Command[] = [
    { title: "Zoom out", group: "View", icon: ZoomOut, keys: "-", run: () => void zoomOut() },
    { title: "Zoom in", group: "View", icon: ZoomIn, keys: "=", run: () => void zoomIn() },
    { title: "Fit to the window", group: "View", icon: Maximize, keys: "f", run: () => void fitView(FIT) },
    {
      title: `${hasMinimap ? "Hide" : "Show"} the minimap`,
      group: "View",
      icon: MapIcon,
      keys: "m",
      run: () => setMinimap(!hasMinimap),
    },
  ];
  if (!isPreview) tools.unshift({ title: "Lay out the steps", group: "Edit", icon: Network, keys: "l", run: layOut });
  useCommands(() => [
    ...tools,
    !isPreview && { title: "Add a trigger…", group: "Add", icon: Zap, keys: "t", run: addTrigger },
    { title: "Focus the canvas", group: "View", icon: Crosshair, keys: "f6", run: focusCanvas },
  ]);

  return (
    <>
      <Panel
        position="top-left"
        className="pointer-events-none right-0 m-2.5 flex flex-wrap gap-2 *:pointer-events-auto"
      >
        {!isPreview && (
          <div className="card flex p-0.5 *:text-ink">
            <Button look="quiet" icon={Plus} title="Add a step (A)" onClick={() => startAdding(open)}>
              Add step
            </Button>
            <Button look="quiet" icon={Zap} title="Add a trigger (T)" onClick={addTrigger}>
              Add trigger
            </Button>
          </div>
        )}
        <div className="card ml-auto flex p-0.5">
          {tools.map(({ title, icon, keys, run }) => (
            <IconButton
              key={keys}
              icon={icon}
              label={title}
              title={`${title} (${keys?.toUpperCase()})`}
              onClick={run}
            />
          ))}
        </div>
      </Panel>
      {hasMinimap && <Minimap />}
    </>
  );
}
