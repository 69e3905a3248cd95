import { FileCode } from "lucide-react";
import type { ReactNode } from "react";
import { MappingField } from "../../fields/members.tsx";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Folded, Section } from "../../fields/sections.tsx";
import { TextField } from "../../fields/simple-fields.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ step, at }: FieldsProps<"handler">): ReactNode {
  return (
    <>
      <Section>
        <TextField
          {...at("name")}
          required
          label="Function"
          hint={`After the download, you write it in src/handlers/${step.name || "NAME"}.ts.`}
        />
        <MappingField {...at("inputMapping")} label="Input" schema={step.inputSchema} />
      </Section>
      <Folded title="Types" inUse={Boolean(step.inputSchema || step.outputSchema)}>
        <SchemaField {...at("inputSchema")} label="What it takes" noun="property" />
        <SchemaField {...at("outputSchema")} label="What it returns" noun="property" holds="any" />
      </Folded>
    </>
  );
}

export const handler: StepKind<"handler"> = {
  title: "Your own code",
  summary: "Runs a TypeScript function that you write in the downloaded server.",
  icon: FileCode,
  tone: "violet",
  blank: { id: "handler", type: "handler", name: "myFunction" },
  detail: ({ name }) => name,
  Fields,
};
