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
import { TriggerRow } from "./trigger-row.tsx";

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

  /** The form takes this list's place, so the focus goes to the first key that the trigger needs. */
  function select({ type }: Trigger, index: number): void {
    const key = Object.keys(triggerKindOf(type).blank()).find((other) => other !== "type");
    show({ selectedIds: [triggerId(index)], target: key ? { pointer: pointerOf([...path, index, key]) } : undefined });
  }

  function add(trigger: Trigger): void {
    setAt(path, [...triggers, trigger]);
    select(trigger, triggers.length);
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
          {triggers.map((trigger, index) => (
            <TriggerRow
              key={triggerId(index)}
              path={[...path, index]}
              value={trigger}
              workflow={workflow}
              onOpen={() => select(trigger, index)}
              onRemove={() => setAt(path, triggers.toSpliced(index, 1))}
            />
          ))}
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
