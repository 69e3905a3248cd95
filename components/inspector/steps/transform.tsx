import { Braces } from "lucide-react";
import type { ReactNode } from "react";
import { CodeField } from "../../code/code-field.tsx";
import { Section } from "../../fields/sections.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ at }: FieldsProps<"transform">): ReactNode {
  return (
    <Section>
      <CodeField
        {...at("expression")}
        required
        label="Expression"
        hint="One expression, or statements with a return."
      />
    </Section>
  );
}

export const transform: StepKind<"transform"> = {
  title: "Transform",
  summary: "Computes a value with JavaScript.",
  icon: Braces,
  tone: "teal",
  blank: { id: "transform", type: "transform", expression: "null" },
  detail: ({ expression }) => expression,
  Fields,
};
