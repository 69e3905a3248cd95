import { BaseEdge, type EdgeProps, getBezierPath, Position } from "@xyflow/react";
import type { ReactNode } from "react";
import type { Point } from "./arrange.ts";
import type { StepEdge } from "./elements.ts";

function curve(from: Point, to: Point): string {
  const ends = { sourceX: from.x, sourceY: from.y, targetX: to.x, targetY: to.y };
  return getBezierPath({ ...ends, sourcePosition: Position.Right, targetPosition: Position.Left })[0];
}

export function LinkLine({
  sourceX,
  sourceY,
  targetX,
  targetY,
  data,
  selected,
  style,
  markerEnd,
}: EdgeProps<StepEdge>): ReactNode {
  let path = "";
  let from = { x: sourceX, y: sourceY };
  // The lanes are those of the last drop, so a drag can have carried an end past some.
  for (const { left, right, y } of data?.lanes.filter((lane) => lane.left > sourceX && lane.right < targetX) ?? []) {
    path += `${curve(from, { x: left, y })} H${right} `;
    from = { x: right, y };
  }
  path += curve(from, { x: targetX, y: targetY });
  return (
    <BaseEdge
      path={path}
      markerEnd={markerEnd}
      style={selected ? { ...style, stroke: "var(--color-accent)", strokeWidth: 2.5 } : style}
    />
  );
}

export function LinkLegend(): ReactNode {
  return (
    <p className="flex items-center gap-1.5 rounded bg-page/80 px-1 text-[11px] text-muted">
      <span className="w-5 border-t-2 border-edge" /> runs after
      <span className="ml-2 w-5 border-t-2 border-dashed border-edge" /> uses its result
    </p>
  );
}
