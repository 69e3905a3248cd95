import { CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Section } from "../../fields/sections.tsx";
import { ChoiceField, SwitchField, TextField } from "../../fields/simple-fields.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at }: FieldsProps<"elicitation">): ReactNode {
  const onDecline = at("onDecline");
  return (
    <Section>
      <TextField {...at("message")} required kind="template" label="Question" />
      <SchemaField
        {...at("requestedSchema")}
        label="Form"
        noun="field"
        hint={!step.requestedSchema && "Without fields, accepting is the yes."}
      />
      <ChoiceField
        path={onDecline.path}
        value={onDecline.value ?? "abort"}
        label="If they decline"
        options={[
          ["abort", "End the run"],
          ["skip_remaining", "Skip the steps that depend on it"],
        ]}
      />
      <SwitchField
        {...at("relay")}
        label="Let the calling agent pass the question on (its yes does not prove that a person agreed)"
      />
    </Section>
  );
}

export const elicitation: StepKind<"elicitation"> = {
  title: "Ask a person",
  summary: "Waits for a yes, or for a short form to be filled in.",
  icon: CircleHelp,
  tone: "success",
  blank: { id: "confirm", type: "elicitation", message: "" },
  detail: ({ message }) => message,
  Fields,
};
