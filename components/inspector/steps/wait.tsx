import { Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { OneOf } from "../../fields/one-of.tsx";
import { Section } from "../../fields/sections.tsx";
import { TextField } from "../../fields/simple-fields.tsx";
import type { FieldsProps, StepKind } from "./kind.ts";

function Fields({ at }: FieldsProps<"wait">): ReactNode {
  const [duration, until] = [at("duration"), at("until")];
  return (
    <Section>
      <OneOf
        label="Wait"
        choices={[
          {
            ...duration,
            label: "For a while",
            field: (
              <TextField {...duration} required kind="template" label="How long" hint="Such as 90s, 10m, 2h or 14d." />
            ),
          },
          {
            ...until,
            label: "Until a time",
            field: <TextField {...until} required kind="template" label="Until" hint="Such as 2030-01-31T09:00:00Z." />,
          },
        ]}
      />
    </Section>
  );
}

export const wait: StepKind<"wait"> = {
  title: "Wait",
  summary: "Waits for a while, or until a time. A restart of the server does not lose it.",
  icon: Hourglass,
  tone: "muted",
  blank: { id: "wait", type: "wait", duration: "10m" },
  detail: ({ duration = "", until }) => (until === undefined ? duration : `until ${until}`),
  Fields,
};
