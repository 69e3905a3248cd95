import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { renameWorkflow } from "../../../lib/project/edit.ts";
import { bind } from "../../fields/bind.ts";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Folded, Form, Section } from "../../fields/sections.tsx";
import { NameField, TextField } from "../../fields/simple-fields.tsx";
import type { OpenWorkflow } from "../../store/document.ts";
import { edit } from "../../store/edit.ts";
import { removeWorkflow } from "../../store/workflows.ts";
import { Button } from "../../ui/button.tsx";
import { TriggerList } from "../triggers/trigger-list.tsx";
import { Examples } from "./examples.tsx";
import { OutputField } from "./output-field.tsx";
import { RunFields } from "./run-fields.tsx";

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
        <TriggerList open={open} />
      </Section>
      <Section>
        <SchemaField
          {...at("params")}
          label="Parameters"
          noun="parameter"
          hint={!workflow.params && "What the steps need to know, from an agent or a trigger."}
        />
      </Section>
      <Section>
        <OutputField open={open} />
      </Section>
      <Folded title="Output schema" inUse={workflow.outputSchema !== undefined}>
        <SchemaField {...at("outputSchema")} label="Properties" noun="property" />
      </Folded>
      <RunFields open={open} />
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
