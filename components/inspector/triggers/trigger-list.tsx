import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Trigger } from "../../../lib/project/schema.ts";
import { pointerOf } from "../../../lib/project/values.ts";
import { Field } from "../../fields/field.tsx";
import { AddButton } from "../../fields/sections.tsx";
import { EventPicker } from "../../pickers/event-picker.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { setAt } from "../../store/edit.ts";
import { TRIGGER_TYPES, triggerId, triggerKindOf, triggersOf } from "../../store/triggers.ts";
import { show } from "../../store/view.ts";

const OFFERS: Record<Trigger["type"], string> = {
  tool: "Offer it as a tool",
  event: "Add an event",
  command: "Add a slash command",
  webhook: "Add a webhook",
  schedule: "Add a schedule",
};

export function TriggerList({ open: { workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const [picking, setPicking] = useState(false);
  const path = ["workflows", workflowIndex, "triggers"];
  const triggers = triggersOf(workflow);
  const select = (index: number): void =>
    show({ selectedIds: [triggerId(index)], target: { pointer: pointerOf([...path, index]) } });

  function add(trigger: Trigger): void {
    setAt(path, [...triggers, trigger]);
    select(triggers.length);
  }

  return (
    <Field
      isHeading
      path={path}
      label="Triggers"
      hint={triggers.length === 0 && "With none, only another workflow or a resource runs it."}
    >
      {() => (
        <div className="flex flex-col gap-1.5">
          {triggers.map((trigger, index) => {
            const { icon: Icon, title, detail } = triggerKindOf(trigger.type);
            return (
              <button
                key={triggerId(index)}
                type="button"
                className="control flex items-center gap-2 text-left hover:bg-hover"
                onClick={() => select(index)}
              >
                <Icon size={14} className="shrink-0 text-muted" />
                <span className="shrink-0 font-medium">{title}</span>
                <span className="flex-1 truncate text-xs text-muted">{detail(trigger, workflow)}</span>
                <ChevronRight size={14} className="shrink-0 text-muted" />
              </button>
            );
          })}
          <div className="grid grid-cols-2">
            {TRIGGER_TYPES.filter((type) => type !== "tool" || !triggers.some((other) => other.type === type)).map(
              (type) => (
                <AddButton
                  key={type}
                  onClick={() => (type === "event" ? setPicking(true) : add(triggerKindOf(type).blank()))}
                >
                  {OFFERS[type]}
                </AddButton>
              ),
            )}
          </div>
          {picking && (
            <EventPicker onPick={(event) => add({ type: "event", event })} onClose={() => setPicking(false)} />
          )}
        </div>
      )}
    </Field>
  );
}
