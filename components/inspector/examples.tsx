import type { Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import { bind } from "../fields/bind.ts";
import { Field, RemoveButton } from "../fields/field.tsx";
import { ListItems } from "../fields/list-items.tsx";
import { MappingField } from "../fields/members.tsx";
import { AddButton, ItemCard } from "../fields/sections.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { appendAt, setAt } from "../store/edit.ts";
import { useParamsOf } from "./use-params.ts";

const TEXT: Schema = { type: "string" };

/** They name steps and operations, so a change on the canvas can call for one here. */
export function Examples({ open: { workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const path = ["workflows", workflowIndex, "examples"];
  const params = useParamsOf(workflowIndex);
  return (
    <>
      <p className="text-xs text-muted">Each becomes a test of the server, run on a practice workspace.</p>
      {workflow.examples?.map((example, index) => {
        const at = bind([...path, index], example);
        const name = `Example ${index + 1}`;
        return (
          <ItemCard key={name}>
            <MappingField
              {...at("args")}
              label={`${name}: arguments`}
              schema={params}
              actions={<RemoveButton name={name} onClick={() => setAt([...path, index], undefined)} />}
            />
            <MappingField {...at("answers")} label="Answers, by step id" />
            <Field isHeading path={at("calls").path} label="Operations expected">
              {() => <ListItems path={at("calls").path} value={example.calls ?? []} label="calls" schema={TEXT} />}
            </Field>
          </ItemCard>
        );
      })}
      <AddButton onClick={() => appendAt(path, workflow.examples, { args: {} })}>Add an example</AddButton>
    </>
  );
}
