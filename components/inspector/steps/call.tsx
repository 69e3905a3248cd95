import { Workflow } from "lucide-react";
import type { ReactNode } from "react";
import { MappingField } from "../../fields/members.tsx";
import { Section } from "../../fields/sections.tsx";
import { ChoiceField } from "../../fields/simple-fields.tsx";
import { useParamsOf } from "../use-params.ts";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at, open: { project, workflow } }: FieldsProps<"call">): ReactNode {
  const others = project.workflows.filter((other) => other !== workflow);
  const calledIndex = project.workflows.findIndex(({ name }) => name === step.workflow);
  const hint =
    others.length === 0
      ? "Add another workflow first, with + above the canvas."
      : project.workflows[calledIndex]?.description;
  return (
    <Section>
      <ChoiceField {...at("workflow")} label="Workflow" hint={hint} options={others.map(({ name }) => [name, name])} />
      <MappingField key={calledIndex} {...at("inputMapping")} label="Arguments" schema={useParamsOf(calledIndex)} />
    </Section>
  );
}

export const call: StepKind<"call"> = {
  title: "Call a workflow",
  summary: "Runs another workflow of this project. In a loop, it repeats several steps.",
  icon: Workflow,
  tone: "muted",
  blank: { id: "call", type: "call", workflow: "" },
  detail: ({ workflow }) => workflow,
  Fields,
};
