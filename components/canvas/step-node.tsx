import { Handle, type NodeProps, Position } from "@xyflow/react";
import { Repeat, Trash2 } from "lucide-react";
import { memo, type ReactNode } from "react";
import { shallow } from "zustand/shallow";
import { accessor } from "../../lib/project/rename.ts";
import { kindOf } from "../inspector/steps/kinds.ts";
import { StepIcon } from "../inspector/steps/step-icon.tsx";
import { SeverityIcon } from "../problems/problem-text.tsx";
import { Badge } from "../ui/badge.tsx";
import type { StepNode } from "./elements.ts";

const HANDLE = "size-2.5 rounded-full border-2 bg-panel before:absolute before:-inset-2.5 hover:bg-accent";
const BORDERS = { error: "border-danger", warning: "border-warning" };

function Side({ side, className }: { side: "then" | "else"; className: string }): ReactNode {
  return (
    <Handle id={side} type="source" position={Position.Right} className={`${HANDLE} border-current ${className}`}>
      <span className="pointer-events-none absolute top-1/2 right-3 -translate-y-1/2 text-[11px] font-medium">
        {side}
      </span>
    </Handle>
  );
}

function Card({ id, data, selected }: NodeProps<StepNode>): ReactNode {
  const { type, title, detail, destructive, loops, severity, problemCount, problemText } = data;
  const branches = type === "conditional";
  return (
    <div
      className={`card flex size-full flex-col justify-between px-2.5 py-2 ${severity ? BORDERS[severity] : "border-edge/45"} ${selected ? "ring-2 ring-accent ring-offset-1 ring-offset-page" : ""}`}
    >
      <Handle type="target" position={Position.Left} className={`${HANDLE} border-edge`} />
      <div className={`flex items-center gap-2 ${branches ? "pr-7" : ""}`}>
        <StepIcon type={type} />
        <div className="min-w-0">
          <p className="truncate text-sm/4.5 font-semibold">{title}</p>
          <p className="truncate font-mono text-[11px]/4 text-muted">{detail || "…"}</p>
        </div>
      </div>
      <div className="flex h-4.5 items-center gap-1 text-[11px] text-muted">
        <span className={`flex-1 truncate ${branches ? "pr-7" : ""}`}>
          {title === id ? kindOf(type).title : `steps${accessor(id)}`}
        </span>
        {loops && (
          <Badge tone="accent">
            <Repeat size={11} /> loop
          </Badge>
        )}
        {destructive && (
          <Badge tone="danger">
            <Trash2 size={11} /> destructive
          </Badge>
        )}
      </div>
      {severity && (
        <span
          title={problemText}
          className={`card absolute -top-2.5 right-3 flex items-center gap-1 rounded-full px-1.5 text-[11px]/4.5 font-semibold ${BORDERS[severity]}`}
        >
          <SeverityIcon severity={severity} />
          {problemCount}
        </span>
      )}
      {branches && <Side side="then" className="top-1/4 text-success" />}
      <Handle id="after" type="source" position={Position.Right} className={`${HANDLE} border-edge`} />
      {branches && <Side side="else" className="top-3/4 text-warning" />}
    </div>
  );
}

export const StepCard = memo(Card, (a, b) => a.selected === b.selected && shallow(a.data, b.data));
