import { Background, Panel, ReactFlow, ReactFlowProvider, useViewport } from "@xyflow/react";
import type { ReactNode } from "react";
import type { OpenWorkflow } from "../store/document.ts";
import { ContextMenu } from "./context-menu.tsx";
import { type LinkEdge, MANY_STEPS } from "./edges.ts";
import { LinkLegend, LinkLine } from "./link-line.tsx";
import type { CanvasNode } from "./nodes.ts";
import { SelectionCommands } from "./selection-commands.tsx";
import { StepCard } from "./step-node.tsx";
import { Toolbar } from "./toolbar.tsx";
import { TriggerCard } from "./trigger-node.tsx";
import { useElements } from "./use-elements.ts";
import { FIT, useFraming } from "./use-framing.ts";
import { useGestures } from "./use-gestures.ts";

const NODE_TYPES = { step: StepCard, trigger: TriggerCard };
const EDGE_TYPES = { link: LinkLine };

interface CanvasProps {
  open: OpenWorkflow;
  /** The workflow is only proposed, and cannot be edited. */
  isPreview: boolean;
}

/** This runs for each frame of a drag, so all that stands on the canvas comes in as `children`. */
function Flow({ open, isPreview, children }: CanvasProps & { children: ReactNode }): ReactNode {
  const elements = useElements(open, isPreview);
  const gestures = useGestures(open);
  useFraming();
  return (
    <ReactFlow<CanvasNode, LinkEdge>
      {...elements}
      {...(!isPreview && gestures)}
      aria-label={`Steps of ${open.workflow.name}`}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      nodesDraggable={!isPreview}
      nodesConnectable={!isPreview}
      fitView
      fitViewOptions={FIT}
      minZoom={0.1}
      maxZoom={1.5}
      onlyRenderVisibleElements={open.workflow.steps.length > MANY_STEPS}
      connectionRadius={30}
      connectOnClick={false}
      deleteKeyCode={null}
    >
      {children}
    </ReactFlow>
  );
}

/** From afar, dots run together and text cannot be read, and painting them costs a drag a third of its frames. */
function Dots(): ReactNode {
  return useViewport().zoom < FIT.minZoom ? <span hidden className="afar" /> : <Background gap={20} size={1.2} />;
}

export function Canvas({ open, isPreview }: CanvasProps): ReactNode {
  return (
    <ReactFlowProvider>
      <Flow open={open} isPreview={isPreview}>
        <Dots />
        <Toolbar open={open} isPreview={isPreview} />
        {open.workflow.steps.length > 0 ? (
          <Panel position="bottom-left" className="pointer-events-none m-2">
            <LinkLegend />
          </Panel>
        ) : (
          <div className="pointer-events-none absolute inset-x-4 top-[62%] text-center">
            <p className="text-base font-semibold">No steps yet</p>
            <p className="text-muted">Choose Add step, or describe what this workflow should do in the box below.</p>
          </div>
        )}
      </Flow>
      {!isPreview && <SelectionCommands open={open} />}
      <ContextMenu />
    </ReactFlowProvider>
  );
}
