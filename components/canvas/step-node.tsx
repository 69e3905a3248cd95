import { Handle, type NodeProps, Position, useNodeConnections } from "@xyflow/react";
import { Repeat } from "lucide-react";
import { memo, type ReactNode } from "react";
import { shallow, useShallow } from "zustand/shallow";
import { accessor } from "../../lib/project/rename.ts";
import { kindOf } from "../inspector/steps/kinds.ts";
import { StepIcon } from "../inspector/steps/step-icon.tsx";
import { useProposal } from "../store/proposal.ts";
import { useRunMarks } from "../store/run-marks.ts";
import { Badge, EffectBadge } from "../ui/badge.tsx";
import { cardLook, Marks } from "./marks.tsx";
import type { StepNode } from "./nodes.ts";
import type { Side } from "./placement.ts";

/** A side that has a link is named there. */
function SideName({ side }: { side: Side }): ReactNode {
  if (useNodeConnections({ handleType: "source", handleId: side }).length > 0) return null;
  return (
    <span className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 text-[11px] font-medium">
      {side}
    </span>
  );
}

/** Where the links to later steps start. */
export function Outlet({ side, className = "text-edge" }: { side?: Side; className?: string }): ReactNode {
  const title = "Click to add a step, or drag to link one";
  return (
    <Handle id={side ?? "after"} type="source" position={Position.Right} title={title} className={className}>
      {side && <SideName side={side} />}
    </Handle>
  );
}

function Card({ id, data, selected }: NodeProps<StepNode>): ReactNode {
  const { type, workflow, title, detail, effect, loops } = data;
  const isPreview = useProposal(({ proposal }) => proposal !== undefined);
  const change = useProposal(({ proposal }) => proposal?.changes.get(workflow)?.get(id));
  const run = useRunMarks(useShallow(({ marks }) => (isPreview ? undefined : marks.get(workflow)?.get(id))));
  const marks = { ...data, run, change };
  const branches = type === "conditional";
  return (
    <div
      className={`node flex-col justify-between px-2.5 pt-2.5 pb-1.5 ${cardLook(marks, selected)} ${loops ? "stacked" : ""}`}
    >
      <Handle type="target" position={Position.Left} className="text-edge" />
      <div className={`flex items-center gap-2 ${branches ? "pr-7" : ""}`}>
        <StepIcon type={type} />
        <div className="min-w-0">
          <p title={title} className="truncate text-sm/4.5 font-semibold">
            {title}
          </p>
          <p className="truncate font-mono text-[11px]/4 text-muted">{detail || "…"}</p>
        </div>
      </div>
      <div className="flex h-4.5 items-center gap-1 text-[11px] text-muted">
        <span className={`flex-1 truncate ${branches ? "pr-7" : ""}`}>
          {title === id ? kindOf(type).title : `steps${accessor(id)}`}
        </span>
        {loops && (
          <Badge tone="violet">
            <Repeat size={11} /> loop
          </Badge>
        )}
        {effect && <EffectBadge effect={effect} />}
      </div>
      <Marks {...marks} />
      {branches && <Outlet side="then" className="top-1/4 text-success" />}
      <Outlet />
      {branches && <Outlet side="else" className="top-3/4 text-warning" />}
    </div>
  );
}

export const StepCard = memo(Card, (a, b) => a.selected === b.selected && shallow(a.data, b.data));
