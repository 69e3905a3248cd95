import type { NodeProps } from "@xyflow/react";
import { Funnel } from "lucide-react";
import type { ReactNode } from "react";
import type { Trigger } from "../../lib/project/schema.ts";
import { triggerKindOf } from "../store/triggers.ts";
import { TONES } from "../ui/badge.tsx";
import { cardLook, Marks } from "./marks.tsx";
import type { TriggerNode } from "./nodes.ts";
import { Outlet } from "./step-node.tsx";

export function TriggerIcon({ type }: { type: Trigger["type"] }): ReactNode {
  const { icon: Icon } = triggerKindOf(type);
  return (
    <span className={`flex size-8 shrink-0 items-center justify-center rounded-full ${TONES.success}`}>
      <Icon size={16} />
    </span>
  );
}

export function TriggerCard({ data, selected }: NodeProps<TriggerNode>): ReactNode {
  const { type, detail, isFiltered } = data;
  return (
    <div className={`node items-center gap-2 rounded-l-[26px] px-2.5 ${cardLook(data, selected)}`}>
      <TriggerIcon type={type} />
      <div className="min-w-0">
        <p className="flex items-center gap-1 text-sm/4.5 font-semibold whitespace-nowrap">
          {triggerKindOf(type).title}
          {isFiltered && <Funnel role="img" aria-label="with a filter" size={11} className="shrink-0 text-muted" />}
        </p>
        <p title={detail} className="truncate font-mono text-[11px]/4 text-muted">
          {detail || "…"}
        </p>
      </div>
      <Marks {...data} />
      <Outlet />
    </div>
  );
}
