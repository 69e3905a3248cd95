import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import { findOperation } from "../../../lib/catalog/operations.ts";
import { UNKNOWN } from "../../../lib/check/types/forms.ts";
import { bind } from "../../fields/bind.ts";
import { Cards } from "../../fields/cards.tsx";
import { MappingField } from "../../fields/members.tsx";
import { AddButton } from "../../fields/sections.tsx";
import { TagsField } from "../../fields/tags-field.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { appendAt } from "../../store/edit.ts";
import { useParamsOf } from "../use-params.ts";

const ANSWERED = new Set(["sampling", "elicitation", "http", "handler"]);

export function Examples({ open: { workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const path = ["workflows", workflowIndex, "examples"];
  const params = useParamsOf(workflowIndex);
  const answered = workflow.steps.filter(({ type }) => ANSWERED.has(type));
  const answers: Schema = { type: "object", properties: Object.fromEntries(answered.map(({ id }) => [id, UNKNOWN])) };
  const operations = workflow.steps.flatMap(
    (step) => (step.type === "api_call" && findOperation(step.operationId)?.name) || [],
  );
  return (
    <Cards
      path={path}
      value={workflow.examples}
      label="Tests of the server"
      hint="Each runs on a practice workspace."
      nameOf={(_, index) => `example ${index + 1}`}
      add={<AddButton onClick={() => appendAt(path, workflow.examples, { args: {} })}>Add an example</AddButton>}
    >
      {({ path, value: example }, remove) => {
        const at = bind(path, example);
        return (
          <>
            <MappingField {...at("args")} label="Arguments" schema={params} actions={remove} />
            <MappingField {...at("answers")} label="Answers, by step" schema={answers} />
            <TagsField
              {...at("calls")}
              isHeading
              value={example.calls ?? []}
              label="Operations expected"
              noun="an operation"
              common={[...new Set(operations)]}
            />
          </>
        );
      }}
    </Cards>
  );
}
