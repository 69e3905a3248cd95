import { BaseEdge, type EdgeProps, EdgeToolbar, getBezierPath, Position } from "@xyflow/react";
import { Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { currentWorkflow } from "../store/document.ts";
import { useProposal } from "../store/proposal.ts";
import { show } from "../store/view.ts";
import { IconButton } from "../ui/button.tsx";
import type { Point } from "./arrange.ts";
import { useDropping } from "./dropping.ts";
import type { LinkEdge } from "./edges.ts";
import { deleteElements } from "./gestures.ts";
import type { Link } from "./graph.ts";
import { onLink, sideOf } from "./placement.ts";

function curve(from: Point, to: Point): string {
  const ends = { sourceX: from.x, sourceY: from.y, targetX: to.x, targetY: to.y };
  return getBezierPath({ ...ends, sourcePosition: Position.Right, targetPosition: Position.Left })[0];
}

function LinkTools({ id, link, x, y, canDelete }: { id: string; link: Link; canDelete: boolean } & Point): ReactNode {
  const isPreview = useProposal(({ proposal }) => proposal !== undefined);

  function remove(): void {
    const open = currentWorkflow();
    if (open) deleteElements(open, [], [link]);
  }

  return (
    <EdgeToolbar
      edgeId={id}
      x={x}
      y={y}
      isVisible={!isPreview}
      className="card nopan flex"
      onClick={(event) => event.stopPropagation()}
    >
      <IconButton small icon={Plus} label="Insert a step here" onClick={() => show({ adding: onLink(link) })} />
      {canDelete && <IconButton small icon={Trash2} label="Delete the link" onClick={remove} />}
    </EdgeToolbar>
  );
}

export function LinkLine(props: EdgeProps<LinkEdge>): ReactNode {
  const { id, sourceX, sourceY, targetX, targetY, data, selected, selectable, style, markerEnd } = props;
  const [isHovered, setHovered] = useState(false);
  const isAimedAt = useDropping(({ linkId }) => linkId === id);
  if (!data) return null;
  let path = "";
  let from = { x: sourceX, y: sourceY };
  // The lanes are those of the last drop, so a drag can have carried an end past some.
  for (const { left, right, y } of data.lanes.filter((lane) => lane.left > sourceX && lane.right < targetX)) {
    path += `${curve(from, { x: left, y })} H${right} `;
    from = { x: right, y };
  }
  path += curve(from, { x: targetX, y: targetY });
  const middle = { x: (from.x + targetX) / 2, y: (from.y + targetY) / 2 };
  const stressed = { ...style, stroke: "var(--color-accent)", strokeOpacity: 1, strokeWidth: isAimedAt ? 4 : 2.5 };
  return (
    <g onPointerEnter={({ buttons }) => setHovered(buttons === 0)} onPointerLeave={() => setHovered(false)}>
      <BaseEdge
        path={path}
        markerEnd={markerEnd}
        interactionWidth={28}
        style={selected || isAimedAt ? stressed : style}
        label={sideOf(data.link.kind)}
        labelX={middle.x}
        labelY={middle.y}
        labelStyle={{ fill: style?.stroke }}
        labelBgBorderRadius={4}
      />
      {(selected || isHovered) && (
        <LinkTools
          id={id}
          link={data.link}
          {...middle}
          canDelete={selectable === true && data.link.kind !== "reference"}
        />
      )}
    </g>
  );
}

export function LinkLegend(): ReactNode {
  return (
    <p className="flex items-center gap-1.5 rounded bg-page px-1 text-[11px] text-muted">
      <span className="w-5 border-t-2 border-edge" /> runs after
      <span className="ml-2 w-5 border-t-2 border-dashed border-edge" /> uses its result
    </p>
  );
}
