import { type ReactNode, useState } from "react";
import { setValue } from "../../../lib/project/edit.ts";
import type { Trigger } from "../../../lib/project/schema.ts";
import { pointerOf, valueAt } from "../../../lib/project/values.ts";
import { CodeField } from "../../code/code-field.tsx";
import { type Bound, bind } from "../../fields/bind.ts";
import { Field } from "../../fields/field.tsx";
import { NewNameInput } from "../../fields/inputs.tsx";
import { MappingField } from "../../fields/members.tsx";
import { AddButton, Section } from "../../fields/sections.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { edit } from "../../store/edit.ts";
import { show } from "../../store/view.ts";
import { useParamsOf } from "../use-params.ts";

/** What every trigger but a tool has: a filter, and the way from `event` to the workflow's parameters. */
export function MappedFields({
  path,
  value: trigger,
  open,
}: Bound<Exclude<Trigger, { type: "tool" }>> & { open: OpenWorkflow }): ReactNode {
  const at = bind(path, trigger);
  const declared = ["workflows", open.workflowIndex, "params"];
  // Few triggers have a filter, and showing one loads Monaco.
  const [filters, setFilters] = useState(false);
  if (trigger.when !== undefined && !filters) setFilters(true);

  function addFilter(): void {
    setFilters(true);
    show({ target: { pointer: pointerOf(at("when").path) } });
  }

  function addParameter(name: string): void {
    const [property, given] = [
      [...declared, "properties", name],
      [...path, "params", name],
    ];
    const declare = (text: string): string =>
      setValue(setValue(text, [...declared, "type"], "object"), property, { type: "string" });
    if (valueAt(open.project, property) === undefined) edit((text) => setValue(declare(text), given, ""));
    show({ target: { pointer: pointerOf(given) } });
  }

  return (
    <Section>
      <MappingField
        {...at("params")}
        label="Parameters from the event"
        schema={useParamsOf(open.workflowIndex)}
        hint={
          !open.workflow.params && "Steps cannot read the event itself. Add a parameter for each part that they need."
        }
      />
      {!open.workflow.params?.$ref && <NewNameInput label="Add a parameter by name" onAdd={addParameter} />}
      {filters ? (
        <CodeField {...at("when")} label="Only when" hint="The workflow runs only if this is true." />
      ) : (
        <Field path={at("when").path} label="Only when">
          {() => <AddButton onClick={addFilter}>Add a filter</AddButton>}
        </Field>
      )}
    </Section>
  );
}
