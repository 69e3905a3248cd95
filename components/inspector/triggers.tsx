import { type ReactNode, useState } from "react";
import { findEvent, loadEvent } from "../../lib/catalog/events.ts";
import type { Trigger, Workflow } from "../../lib/project/schema.ts";
import { CodeField } from "../code/code-field.tsx";
import { eventScope, ScopeContext } from "../code/scope.ts";
import { type Bound, bind } from "../fields/bind.ts";
import { Field, RemoveButton } from "../fields/field.tsx";
import { MappingField } from "../fields/members.tsx";
import { AddButton, ItemCard } from "../fields/sections.tsx";
import { SwitchField } from "../fields/simple-fields.tsx";
import { EventPicker } from "../pickers/event-picker.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { setAt } from "../store/edit.ts";
import { PickedField } from "./picked-field.tsx";
import { useLoaded } from "./use-loaded.ts";
import { useParamsOf } from "./use-params.ts";

export function triggersOf({ triggers = [{ type: "tool" }] }: Workflow): Trigger[] {
  return triggers;
}

interface EventFieldsProps extends Bound<Extract<Trigger, { type: "event" }>> {
  workflowIndex: number;
  remove: ReactNode;
}

function EventFields({ path, value: trigger, workflowIndex, remove }: EventFieldsProps): ReactNode {
  const at = bind(path, trigger);
  const event = findEvent(trigger.event);
  const payload = useLoaded(loadEvent, event?.name)?.payload;
  // Few triggers have a filter, and showing one loads Monaco.
  const [filters, setFilters] = useState(false);
  if (trigger.when !== undefined && !filters) setFilters(true);
  return (
    <ScopeContext value={() => eventScope(payload)}>
      <Field isHeading path={path} label="Event trigger" actions={remove}>
        {() => <PickedField {...at("event")} label="Event" hint={event?.summary} Picker={EventPicker} />}
      </Field>
      {filters ? (
        <CodeField {...at("when")} label="Only when" />
      ) : (
        <AddButton onClick={() => setFilters(true)}>Add a filter</AddButton>
      )}
      <MappingField {...at("params")} label="Parameters from the event" schema={useParamsOf(workflowIndex)} />
      <SwitchField {...at("includeOwn")} label="Also for the server's own messages" />
    </ScopeContext>
  );
}

export function Triggers({ open: { workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const [picking, setPicking] = useState(false);
  const path = ["workflows", workflowIndex, "triggers"];
  const triggers = triggersOf(workflow);
  const add = (trigger: Trigger): void => setAt(path, [...triggers, trigger]);
  return (
    <Field
      isHeading
      path={path}
      label="Triggers"
      hint={triggers.length === 0 && "With none, only a call from another workflow runs it."}
    >
      {() => (
        <div className="flex flex-col gap-2">
          {triggers.map((trigger, index) => {
            const remove = (
              <RemoveButton
                name={`the ${trigger.type} trigger`}
                onClick={() => setAt(path, triggers.toSpliced(index, 1))}
              />
            );
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a trigger has no identity but its place.
              <ItemCard key={index}>
                {trigger.type === "event" ? (
                  <EventFields path={[...path, index]} value={trigger} workflowIndex={workflowIndex} remove={remove} />
                ) : (
                  <Field
                    isHeading
                    path={[...path, index]}
                    label="Tool trigger"
                    hint="An MCP client calls it by its name."
                    actions={remove}
                  >
                    {() => null}
                  </Field>
                )}
              </ItemCard>
            );
          })}
          <div className="flex gap-4">
            <AddButton onClick={() => setPicking(true)}>Add an event</AddButton>
            {!triggers.some(({ type }) => type === "tool") && (
              <AddButton onClick={() => add({ type: "tool" })}>Offer it as a tool</AddButton>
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
