import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Folded, Section } from "../../fields/sections.tsx";
import { ChoiceField, CountField, TextField } from "../../fields/simple-fields.tsx";
import { ContentParts } from "./content-parts.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at }: FieldsProps<"sampling">): ReactNode {
  return (
    <>
      <Section>
        <TextField {...at("prompt")} required kind="template" label="Prompt" />
        <TextField {...at("systemPrompt")} kind="template" label="System prompt" placeholder="Optional" />
      </Section>
      <Folded title="Reply" inUse={Boolean(step.responseFormat || step.responseSchema || step.maxTokens)}>
        <div className="grid grid-cols-2 gap-2">
          <ChoiceField
            {...at("responseFormat")}
            label="Format"
            options={[
              [undefined, step.responseSchema ? "Default (JSON)" : "Default (text)"],
              ["text", "Text"],
              ["json", "JSON"],
            ]}
          />
          <CountField {...at("maxTokens")} label="Most tokens" />
        </div>
        <SchemaField {...at("responseSchema")} label="A JSON reply" noun="property" holds="any" />
      </Folded>
      <Folded title="Attachments" inUse={step.content !== undefined}>
        <ContentParts {...at("content")} />
      </Folded>
    </>
  );
}

export const sampling: StepKind<"sampling"> = {
  title: "Ask a model",
  summary: "Has a language model write text or JSON.",
  icon: Sparkles,
  tone: "violet",
  blank: { id: "ask_model", type: "sampling", prompt: "" },
  detail: ({ prompt }) => prompt,
  Fields,
};
