import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { renameWorkflow } from "../../lib/project/edit.ts";
import { renameParameterUses } from "../../lib/project/rename-parameter.ts";
import { ScopeContext, scopeOf } from "../code/scope.ts";
import { bind } from "../fields/bind.ts";
import { MappingField } from "../fields/members.tsx";
import { SchemaField } from "../fields/schema-field.tsx";
import { Folded, Form, Section } from "../fields/sections.tsx";
import { NameField, TextField } from "../fields/simple-fields.tsx";
import { useChecking } from "../problems/checking.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { edit } from "../store/edit.ts";
import { removeWorkflow } from "../store/workflows.ts";
import { Button } from "../ui/button.tsx";
import { Examples } from "./examples.tsx";
import { Triggers } from "./triggers.tsx";

/** The canvas shows these, and also that there are no steps yet. */
const OF_THE_STEPS = /^\/workflows\/\d+\/steps(?:\/|$)/;

export function WorkflowForm({ open }: { open: OpenWorkflow }): ReactNode {
  const { workflow, workflowIndex } = open;
  const path = ["workflows", workflowIndex];
  const at = bind(path, workflow);
  return (
    <Form path={path} except={OF_THE_STEPS}>
      <Section>
        <NameField
          {...at("name")}
          label="Name"
          onCommit={(name) => edit((text) => renameWorkflow(text, workflowIndex, name))}
        />
        <TextField
          {...at("description")}
          required
          kind="prose"
          label="Description"
          placeholder="What this workflow does"
          hint="An agent reads this to decide when to call the tool."
        />
      </Section>
      <Section>
        <SchemaField
          {...at("params")}
          label="Parameters"
          noun="parameter"
          renameUses={(text, from, to) => renameParameterUses(text, workflowIndex, from, to)}
        />
      </Section>
      <Section>
        <Triggers open={open} />
      </Section>
      <Section>
        <ScopeContext value={() => scopeOf(open, useChecking.getState().scopes)}>
          <MappingField
            {...at("output")}
            label="Output"
            hint={!workflow.output && "Without any, it is the results of the last steps."}
          />
        </ScopeContext>
      </Section>
      <Folded title="Output schema" inUse={workflow.outputSchema !== undefined}>
        <SchemaField {...at("outputSchema")} label="Properties" noun="property" />
      </Folded>
      <Folded title="Examples" inUse={false}>
        <Examples open={open} />
      </Folded>
      <div className="p-4">
        <Button icon={Trash2} onClick={() => removeWorkflow(open)}>
          Delete this workflow
        </Button>
      </div>
    </Form>
  );
}
