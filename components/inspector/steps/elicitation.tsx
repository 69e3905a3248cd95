import { CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Folded, Section } from "../../fields/sections.tsx";
import { ChoiceField, SwitchField, TextField } from "../../fields/simple-fields.tsx";
import { triggersOf } from "../../store/triggers.ts";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at, open }: FieldsProps<"elicitation">): ReactNode {
  const onDecline = at("onDecline");
  const asks = step.ask !== undefined || step.timeout !== undefined;
  const isUnattended = triggersOf(open.workflow).some(({ type }) => type !== "tool");
  return (
    <>
      <Section>
        <TextField {...at("message")} required kind="template" label="Question" />
        <SchemaField
          {...at("requestedSchema")}
          label="Form"
          noun="field"
          holds="form"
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
      </Section>
      <Folded title="Where no client shows forms" inUse={asks || Boolean(step.relay) || isUnattended}>
        <TextField
          {...at("ask")}
          kind="template"
          label="Ask in Rocket.Chat"
          placeholder="@username"
          hint="They get a direct message, and react to say yes or no. A run from a trigger can ask only this way."
        />
        {asks && (
          <TextField {...at("timeout")} label="Wait at most" placeholder="24h" hint="No answer counts as a no." />
        )}
        <SwitchField
          {...at("relay")}
          label="Let the calling agent pass the question on (its yes does not prove that a person agreed)"
        />
      </Folded>
    </>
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
