import { Globe } from "lucide-react";
import type { ReactNode } from "react";
import { UNKNOWN } from "../../../lib/check/types/forms.ts";
import { method } from "../../../lib/project/step-schema.ts";
import { RemoveButton } from "../../fields/field.tsx";
import { MappingField } from "../../fields/members.tsx";
import { Section } from "../../fields/sections.tsx";
import { ChoiceField, TextField } from "../../fields/simple-fields.tsx";
import { ValueField } from "../../fields/value-field.tsx";
import { setAt } from "../../store/edit.ts";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at }: FieldsProps<"http">): ReactNode {
  const body = at("body");
  const hasBody = body.value !== undefined;
  return (
    <Section>
      <ChoiceField {...at("method")} label="Method" options={method.options.map((name) => [name, name])} />
      <TextField {...at("url")} required kind="template" label="URL" placeholder="https://" />
      <MappingField {...at("headers")} label="Headers" />
      <MappingField {...at("query")} label="Query" />
      {(hasBody || step.method !== "GET") && (
        <ValueField
          {...body}
          isHeading
          label="Body"
          schema={UNKNOWN}
          actions={hasBody && <RemoveButton name="the body" onClick={() => setAt(body.path, undefined)} />}
        />
      )}
      <TextField {...at("outputPath")} label="Keep only this part of the response" placeholder="All of it" />
    </Section>
  );
}

export const http: StepKind<"http"> = {
  title: "HTTP request",
  summary: "Calls a service outside Rocket.Chat.",
  icon: Globe,
  tone: "teal",
  blank: { id: "request", type: "http", method: "GET", url: "" },
  detail: ({ method, url }) => `${method} ${url}`,
  Fields,
};
