import { type ReactFlowProps, useReactFlow } from "@xyflow/react";
import { type KeyboardEvent, type RefObject, useEffect, useMemo, useRef } from "react";
import { pointerOf } from "../../lib/project/values.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { insertStep } from "../store/steps.ts";
import { triggerIndexOf } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";
import { NODE, type Point } from "./arrange.ts";
import { openMenu } from "./context-menu.tsx";
import { aimAt, idsAt, pointOf, takeAim, useDropping } from "./dropping.ts";
import type { LinkEdge } from "./edges.ts";
import { connectSteps, refusalOf } from "./gestures.ts";
import { graphOf } from "./graph.ts";
import type { CanvasNode } from "./nodes.ts";
import { onLink, sideOf } from "./placement.ts";

type Gestures = ReactFlowProps<CanvasNode, LinkEdge>;

/** Enter selects a node, and Enter again goes to its form, which Tab would reach only past all the other steps. */
function enterInspector({ workflow, workflowIndex }: OpenWorkflow, { key, target }: KeyboardEvent): void {
  const [id, another] = useView.getState().selectedIds;
  if (key !== "Enter" || id === undefined || another !== undefined) return;
  if (!(target instanceof HTMLElement) || target.dataset.id !== id) return;
  const triggerIndex = triggerIndexOf(id);
  const stepIndex = workflow.steps.findIndex((step) => step.id === id);
  const path = triggerIndex === undefined ? ["steps", stepIndex, "id"] : ["triggers", triggerIndex];
  show({ target: { pointer: pointerOf(["workflows", workflowIndex, ...path]) } });
}

function gesturesOn(open: RefObject<OpenWorkflow>, toCanvas: (point: Point) => Point): Gestures {
  /** The corner of a step that has `point` at this share of its width. */
  function cornerFor(point: Point, share: number): Point {
    const { x, y } = toCanvas(point);
    return { x: x - share * NODE.width, y: y - NODE.height / 2 };
  }
  const isLoose = (id: string): boolean =>
    !graphOf(open.current.workflow).links.some(({ from, to }) => from === id || to === id);

  return {
    onKeyDownCapture: (event) => enterInspector(open.current, event),
    isValidConnection: ({ source, target }) => refusalOf(open.current, source, target) === undefined,
    // Not `onConnect`, which knows neither a refused link, nor a drop on a step's body or on nothing.
    onConnectEnd(event, { fromHandle, toNode }) {
      if (!fromHandle) return;
      const point = pointOf(event);
      const [own, other] = [fromHandle.nodeId, idsAt("node", point)[0] ?? toNode?.id];
      const [isForward, side] = [fromHandle.type === "source", sideOf(fromHandle.id)];
      if (other === own) return;
      if (other !== undefined) connectSteps(open.current, isForward ? own : other, isForward ? other : own, side);
      else if (isForward) show({ adding: { from: own, side, at: cornerFor(point, 0) } });
      else show({ adding: { to: own, at: cornerFor(point, 1) } });
    },
    onNodeClick({ target, ctrlKey, metaKey }, { id }) {
      const handle = target instanceof Element ? target.closest(".source") : null;
      const adding = handle ? { from: id, side: sideOf(handle.getAttribute("data-handleid")) } : undefined;
      // React Flow would keep a larger selection that the node is part of.
      if (!ctrlKey && !metaKey) show({ selectedIds: [id], adding });
    },
    onNodeDrag(event, { id }, { length }) {
      if (length === 1 && isLoose(id)) aimAt(pointOf(event), id);
    },
    onDragOver(event) {
      if (!useDropping.getState().step) return;
      event.preventDefault();
      aimAt(pointOf(event));
    },
    onDrop(event) {
      const { step } = useDropping.getState();
      if (!step) return;
      event.preventDefault();
      aimAt(pointOf(event));
      const link = takeAim();
      const { adding } = useView.getState();
      // A drop shows where it should stand. Only a link that it was dropped on says what it runs between.
      const loose = { ...(adding?.to === undefined && adding), at: cornerFor(pointOf(event), 0.5) };
      insertStep(step, link ? onLink(link) : loose);
    },
    onNodeContextMenu: (event, { id, selected }) => openMenu(event, selected ? {} : { selectedIds: [id] }),
    onEdgeContextMenu: (event, { id, selectable = true }) =>
      openMenu(event, { selectedIds: [], selectedLinks: selectable ? [id] : [] }),
    onSelectionContextMenu: (event) => openMenu(event, {}),
    onPaneContextMenu: (event) => openMenu(event, { selectedIds: [] }),
  };
}

/** They keep their identity, since React Flow draws every node again for a new one. */
export function useGestures(open: OpenWorkflow): Gestures {
  const { screenToFlowPosition } = useReactFlow();
  const latest = useRef(open);
  useEffect(() => {
    latest.current = open;
  });
  return useMemo(() => gesturesOn(latest, screenToFlowPosition), [screenToFlowPosition]);
}
