import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { arrivalOf } from "../../../lib/check/arrival.ts";
import type { Trigger, Workflow } from "../../../lib/project/schema.ts";
import type { Bound } from "../../fields/bind.ts";
import { FieldProblems, RemoveButton } from "../../fields/field.tsx";
import { usePlace } from "../../fields/use-place.ts";
import { triggerKindOf } from "../../store/triggers.ts";

export function TriggerRow({
  path,
  value: trigger,
  workflow,
  onOpen,
  onRemove,
}: Bound<Trigger> & { workflow: Workflow; onOpen(): void; onRemove(): void }): ReactNode {
  const { anchor, problems } = usePlace(path);
  const { icon: Icon, title, detail } = triggerKindOf(trigger.type);
  const ways = arrivalOf(trigger).map(({ label, missing }) =>
    missing.length > 0 ? `${label}, without ${missing.join(", ")}` : label,
  );
  return (
    <div {...anchor} className="flex flex-col gap-1">
      <div className="flex items-center gap-1">
        <button
          type="button"
          className="control grid grid-cols-[auto_1fr_auto] items-center gap-x-2 text-left hover:bg-hover"
          onClick={onOpen}
        >
          <Icon size={14} className="text-muted" />
          <span className="truncate">
            <span className="font-medium">{title}</span>{" "}
            <span className="text-xs text-muted">{detail(trigger, workflow)}</span>
          </span>
          <ChevronRight size={14} className="text-muted" />
          <span className="col-start-2 text-xs wrap-anywhere text-muted">{ways.join(" · ")}</span>
        </button>
        <RemoveButton name={`the ${trigger.type} trigger`} onClick={onRemove} />
      </div>
      <FieldProblems problems={problems} />
    </div>
  );
}
