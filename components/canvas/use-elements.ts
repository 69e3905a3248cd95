import type { OnEdgesChange, OnNodesChange } from "@xyflow/react";
import { useMemo, useState } from "react";
import { shallow } from "zustand/shallow";
import { useChecking } from "../problems/checking.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { endGroup } from "../store/project.ts";
import { show, useView } from "../store/view.ts";
import { edgesFor, nodesOf, obstaclesIn, type StepEdge, type StepNode } from "./elements.ts";
import { moveSteps } from "./gestures.ts";
import { graphOf } from "./graph.ts";
import type { Positions } from "./positions.ts";

interface Elements {
  nodes: StepNode[];
  edges: StepEdge[];
  onNodesChange: OnNodesChange<StepNode>;
  onEdgesChange: OnEdgesChange<StepEdge>;
}

function selectionAfter(ids: string[], changes: { id: string; selected: boolean }[]): string[] {
  const selection = new Set(ids);
  for (const { id, selected } of changes) selection[selected ? "add" : "delete"](id);
  return [...selection];
}

/** Keeps the nodes that have not changed, and the measurements of those that have. */
function merge(fresh: StepNode[], shown: StepNode[]): StepNode[] {
  const shownById = new Map(shown.map((node) => [node.id, node]));
  return fresh.map((node) => {
    const old = shownById.get(node.id);
    if (!old || old.data.type !== node.data.type) return node;
    if (old.dragging) return { ...old, data: node.data };
    const same = old.selected === node.selected && shallow(old.data, node.data) && shallow(old.position, node.position);
    return same ? old : { ...node, measured: old.measured };
  });
}

/** The workflow as React Flow's nodes and edges. A drag moves only these; the project changes once, at its end. */
export function useElements(open: OpenWorkflow): Elements {
  const problems = useChecking((checking) => checking.problems);
  const selectedIds = useView((view) => view.selectedIds);
  const [selectedEdges, setSelectedEdges] = useState<string[]>([]);

  const fresh = useMemo(() => {
    const selection = new Set(selectedIds);
    return nodesOf(open, problems).map((node) => ({ ...node, selected: selection.has(node.id) }));
  }, [open, problems, selectedIds]);
  const [shown, setShown] = useState<{ from: StepNode[]; nodes: StepNode[] }>({ from: fresh, nodes: fresh });
  if (shown.from !== fresh) setShown({ from: fresh, nodes: merge(fresh, shown.nodes) });

  // React Flow goes over every edge again when it gets a new list, and most edits change no link.
  const { links } = graphOf(open.workflow);
  const obstacles = obstaclesIn(open);
  const edges = useMemo(() => {
    const selection = new Set(selectedEdges);
    return edgesFor(links, obstacles).map((edge) => ({ ...edge, selected: selection.has(edge.id) }));
  }, [links, obstacles, selectedEdges]);

  return {
    nodes: shown.nodes,
    edges,
    onNodesChange(changes) {
      setShown(({ from, nodes }) => ({ from, nodes: changes.applyTo(nodes) }));
      const selections = changes.getByType("select");
      if (selections.length > 0) show({ selectedIds: selectionAfter(useView.getState().selectedIds, selections) });
      const moved: Positions = new Map();
      for (const { id, position, dragging } of changes.getByType("position")) {
        if (dragging) endGroup();
        else if (position) moved.set(id, position);
      }
      if (moved.size > 0) moveSteps(open, moved);
    },
    onEdgesChange: (changes) => setSelectedEdges((ids) => selectionAfter(ids, changes.getByType("select"))),
  };
}
