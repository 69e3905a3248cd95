import { Split } from "lucide-react";
import type { ReactNode } from "react";
import { CodeField } from "../../code/code-field.tsx";
import { Section } from "../../fields/sections.tsx";
import { StepsField } from "../../fields/steps-field.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at, open: { workflow } }: FieldsProps<"conditional">): ReactNode {
  return (
    <Section>
      <CodeField {...at("condition")} required label="Condition" />
      <StepsField {...at("thenStep")} label="Then run" workflow={workflow} ownId={step.id} />
      <StepsField {...at("elseStep")} label="Else run" workflow={workflow} ownId={step.id} />
    </Section>
  );
}

export const conditional: StepKind<"conditional"> = {
  title: "Condition",
  summary: "Runs some steps when a condition holds, and others when it does not.",
  icon: Split,
  tone: "warning",
  blank: { id: "condition", type: "conditional", condition: "true" },
  detail: ({ condition }) => condition,
  Fields,
};
