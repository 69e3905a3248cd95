import type { OnEdgesChange, OnNodesChange } from "@xyflow/react";
import { useCallback, useMemo, useState } from "react";
import { shallow } from "zustand/shallow";
import { useChecking } from "../problems/checking.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { edit } from "../store/edit.ts";
import { endGroup } from "../store/project.ts";
import { triggersOf } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";
import { takeAim } from "./dropping.ts";
import { edgesFor, type LinkEdge } from "./edges.ts";
import { moveSteps } from "./gestures.ts";
import { graphOf } from "./graph.ts";
import { type CanvasNode, nodesOf } from "./nodes.ts";
import { onLink, withPlaced } from "./placement.ts";
import { type Positions, positionsOf } from "./positions.ts";

interface Elements {
  nodes: CanvasNode[];
  edges: LinkEdge[];
  onNodesChange: OnNodesChange<CanvasNode>;
  onEdgesChange: OnEdgesChange<LinkEdge>;
}

function selectionAfter(ids: string[], changes: { id: string; selected: boolean }[]): string[] {
  const selection = new Set(ids);
  for (const { id, selected } of changes) selection[selected ? "add" : "delete"](id);
  return [...selection];
}

function withSelection<Element extends { id: string }>(elements: Element[], ids: string[]): Element[] {
  const selection = new Set(ids);
  return elements.map((element) => (selection.has(element.id) ? { ...element, selected: true } : element));
}

/** Keeps the nodes that have not changed, and the measurements of those that have. */
function merge(fresh: CanvasNode[], shown: CanvasNode[]): CanvasNode[] {
  const shownById = new Map(shown.map((node) => [node.id, node]));
  return fresh.map((node) => {
    const old = shownById.get(node.id);
    if (!old || old.data.type !== node.data.type) return node;
    const { dragging, measured, position } = old;
    if (dragging) return { ...node, dragging, measured, position };
    const same = !old.selected === !node.selected && shallow(old.data, node.data) && shallow(position, node.position);
    return same ? old : { ...node, measured };
  });
}

/** A step that was dropped on a link takes that link's place. */
function dropSteps(open: OpenWorkflow, moved: Positions): void {
  const link = takeAim();
  const step = link && open.workflow.steps.find(({ id }) => moved.has(id));
  if (link && step) edit((text) => withPlaced(text, open, step, onLink(link)));
  else moveSteps(open, moved);
}

const onEdgesChange: Elements["onEdgesChange"] = (changes) =>
  show({ selectedLinks: selectionAfter(useView.getState().selectedLinks, changes.getByType("select")) });

/** The workflow as React Flow's nodes and edges. A drag moves only these; the project changes once, at its end. */
export function useElements(open: OpenWorkflow, isPreview: boolean): Elements {
  const problems = useChecking((checking) => (isPreview ? undefined : checking.problems));
  const selectedIds = useView((view) => view.selectedIds);
  const selectedLinks = useView((view) => view.selectedLinks);

  const fresh = useMemo(() => withSelection(nodesOf(open, problems ?? []), selectedIds), [open, problems, selectedIds]);
  const [shown, setShown] = useState({ from: fresh, nodes: fresh });
  if (shown.from !== fresh) setShown({ from: fresh, nodes: merge(fresh, shown.nodes) });

  // React Flow goes over every edge again when it gets a new list, and most edits change no link.
  const [links, positions] = useMemo(() => [graphOf(open.workflow).links, positionsOf(open)] as const, [open]);
  const triggerCount = triggersOf(open.workflow).length;
  const unselected = useMemo(() => edgesFor(links, positions, triggerCount), [links, positions, triggerCount]);
  const edges = useMemo(() => withSelection(unselected, selectedLinks), [unselected, selectedLinks]);

  const onNodesChange = useCallback<Elements["onNodesChange"]>(
    (changes) => {
      setShown(({ from, nodes }) => ({ from, nodes: changes.applyTo(nodes) }));
      const selections = changes.getByType("select");
      const { selectedIds, selectedLinks } = useView.getState();
      if (selections.length > 0) show({ selectedIds: selectionAfter(selectedIds, selections), selectedLinks });
      const moved: Positions = new Map();
      for (const { id, position, dragging } of changes.getByType("position")) {
        if (dragging) endGroup();
        else if (position) moved.set(id, position);
      }
      if (moved.size > 0) dropSteps(open, moved);
    },
    [open],
  );

  return { nodes: shown.nodes, edges, onNodesChange, onEdgesChange };
}
