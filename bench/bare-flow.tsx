import { type Edge, type Node, ReactFlow, useNodesState, type Viewport } from "@xyflow/react";
import "@xyflow/react/dist/style.css";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";

export interface Scene {
  nodes: Node[];
  edges: Edge[];
  viewport: Viewport;
}

function BareFlow({ nodes: first, edges, viewport }: Scene): ReactNode {
  const [nodes, , onNodesChange] = useNodesState(first);
  return (
    <ReactFlow nodes={nodes} edges={edges} onNodesChange={onNodesChange} defaultViewport={viewport} minZoom={0.1} />
  );
}

// The floor for the canvas's benchmark: React Flow as it comes, with the scene that the page holds.
const root = document.querySelector("main");
if (root) createRoot(root).render(<BareFlow {...JSON.parse(root.textContent)} />);
