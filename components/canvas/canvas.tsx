import { Background, Panel, ReactFlow, ReactFlowProvider, useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { type KeyboardEvent, type ReactNode, useEffect } from "react";
import { pointerOf } from "../../lib/project/values.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { show, useView } from "../store/view.ts";
import { NODE } from "./arrange.ts";
import { MANY_STEPS, type StepEdge, type StepNode } from "./elements.ts";
import { connectSteps, deleteElements } from "./gestures.ts";
import { LinkLegend, LinkLine } from "./link-line.tsx";
import { StepCard } from "./step-node.tsx";
import { FIT, Toolbar } from "./toolbar.tsx";
import { TriggerChips } from "./trigger-chips.tsx";
import { useElements } from "./use-elements.ts";

const NODE_TYPES = { step: StepCard };
const EDGE_TYPES = { link: LinkLine };
const DELETE_KEYS = ["Delete", "Backspace"];

/** Pans to a step that was selected from elsewhere, such as a new one or a problem's, if it is out of sight. */
function useReveal(nodes: StepNode[]): void {
  const { setCenter } = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const selectedIds = useView((view) => view.selectedIds);
  const node = selectedIds.length === 1 ? nodes.find(({ id }) => id === selectedIds[0]) : undefined;
  // biome-ignore lint/correctness/useExhaustiveDependencies: a step that the user moves out of sight stays there.
  useEffect(() => {
    const { width, height, transform } = viewportStore.getState();
    if (!node || width === 0) return;
    const [left, top, zoom] = transform;
    const centre = { x: node.position.x + NODE.width / 2, y: node.position.y + NODE.height / 2 };
    const [x, y] = [centre.x * zoom + left, centre.y * zoom + top];
    if (x > 40 && x < width - 40 && y > 60 && y < height - 30) return;
    void setCenter(centre.x, centre.y, { zoom: Math.max(zoom, 0.7), duration: 200 });
  }, [node?.id]);
}

/** Enter selects a step, and Enter again goes to its form, which Tab would reach only past all the other steps. */
function enterInspector({ workflow, workflowIndex }: OpenWorkflow, { key, target }: KeyboardEvent): void {
  const [id, another] = useView.getState().selectedIds;
  if (key !== "Enter" || id === undefined || another !== undefined) return;
  if (!(target instanceof HTMLElement) || target.dataset.id !== id) return;
  const stepIndex = workflow.steps.findIndex((step) => step.id === id);
  show({ target: { pointer: pointerOf(["workflows", workflowIndex, "steps", stepIndex, "id"]) } });
}

function Flow({ open }: { open: OpenWorkflow }): ReactNode {
  const elements = useElements(open);
  useReveal(elements.nodes);
  return (
    <ReactFlow<StepNode, StepEdge>
      {...elements}
      aria-label={`Steps of ${open.workflow.name}`}
      nodeTypes={NODE_TYPES}
      edgeTypes={EDGE_TYPES}
      fitView
      fitViewOptions={FIT}
      minZoom={0.1}
      maxZoom={1.5}
      onlyRenderVisibleElements={elements.nodes.length > MANY_STEPS}
      connectionRadius={40}
      deleteKeyCode={DELETE_KEYS}
      isValidConnection={({ source, target }) => source !== target}
      onKeyDownCapture={(event) => enterInspector(open, event)}
      onConnect={(connection) => connectSteps(open, connection)}
      onBeforeDelete={async ({ nodes, edges }) => {
        deleteElements(
          open,
          nodes.map(({ id }) => id),
          edges.flatMap(({ data }) => data?.link ?? []),
        );
        // The canvas follows the project, so React Flow must remove nothing itself.
        return false;
      }}
    >
      <Background gap={20} size={1.2} />
      <Panel
        position="top-left"
        className="pointer-events-none right-0 m-3 flex items-start justify-between gap-3 *:pointer-events-auto"
      >
        <TriggerChips open={open} />
        <Toolbar open={open} />
      </Panel>
      {elements.edges.length > 0 && (
        <Panel position="bottom-left" className="pointer-events-none m-2">
          <LinkLegend />
        </Panel>
      )}
      {elements.nodes.length === 0 && (
        <div className="pointer-events-none absolute inset-0 flex flex-col items-center justify-center gap-1">
          <p className="text-base font-semibold">No steps yet</p>
          <p className="text-muted">Choose Add step, or describe what this workflow should do in the box below.</p>
        </div>
      )}
    </ReactFlow>
  );
}

export function Canvas({ open }: { open: OpenWorkflow }): ReactNode {
  return (
    <ReactFlowProvider>
      <Flow open={open} />
    </ReactFlowProvider>
  );
}
