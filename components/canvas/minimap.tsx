import { MiniMap, useReactFlow } from "@xyflow/react";
import type { ReactNode } from "react";
import type { CanvasNode } from "./nodes.ts";

function colourOf({ selected, data }: CanvasNode): string {
  return `var(--color-${data.severity === "error" ? "danger" : selected ? "accent" : "edge"})`;
}

export function Minimap(): ReactNode {
  const { setCenter, getZoom } = useReactFlow();
  return (
    <MiniMap<CanvasNode>
      pannable
      zoomable
      ariaLabel="Minimap"
      width={132}
      height={76}
      className="card m-2.5 mb-5 overflow-hidden max-sm:hidden"
      nodeColor={colourOf}
      nodeBorderRadius={12}
      onClick={(_, { x, y }) => setCenter(x, y, { zoom: getZoom() })}
    />
  );
}
