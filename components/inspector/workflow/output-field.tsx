import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import { keysOf, propertyOf } from "../../../lib/check/types/forms.ts";
import { answerKeysOf } from "../../../lib/events/answers.ts";
import { MappingField } from "../../fields/members.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { triggersOf } from "../../store/triggers.ts";

/** It offers the keys that `outputSchema` names, and those that a command or a pre-event is answered with. */
export function OutputField({ open: { workflow, workflowIndex } }: { open: OpenWorkflow }): ReactNode {
  const answers = triggersOf(workflow).flatMap((trigger) => Object.entries(answerKeysOf(trigger) ?? {}));
  const { outputSchema = {} } = workflow;
  const declared = keysOf([outputSchema]).map((key) => [key, propertyOf(outputSchema, key)]);
  const schema: Schema = {
    type: "object",
    properties: Object.fromEntries([...answers, ...declared]),
    additionalProperties: true,
  };
  const answerKeys = [...new Set(answers.map(([key]) => key))].join(", ");
  return (
    <MappingField
      path={["workflows", workflowIndex, "output"]}
      value={workflow.output}
      label="Output"
      schema={schema}
      hint={
        answerKeys
          ? `Rocket.Chat is answered with: ${answerKeys}.`
          : !workflow.output && "Without any, it is the results of the last steps."
      }
    />
  );
}
