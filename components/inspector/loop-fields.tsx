import type { Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import type { Step } from "../../lib/project/schema.ts";
import type { At } from "../fields/bind.ts";
import { Folded } from "../fields/sections.tsx";
import { CountField, TextField } from "../fields/simple-fields.tsx";
import { ValueField } from "../fields/value-field.tsx";

type Repeatable = Exclude<Step, { type: "conditional" | "elicitation" | "wait" }>;

const LIST: Schema = { type: ["string", "array"] };

export function LoopFields({ step, at }: { step: Repeatable; at: At<Repeatable> }): ReactNode {
  const inUse = [step.forEach, step.as, step.concurrency, step.maxItems].some((value) => value !== undefined);
  return (
    <Folded title="Loop" inUse={inUse}>
      <ValueField
        {...at("forEach")}
        label="For each"
        schema={LIST}
        hint="The step runs once for each item of this list."
      />
      {inUse && (
        <div className="grid grid-cols-3 gap-2">
          <TextField {...at("as")} label="Item's name" placeholder="item" />
          <CountField {...at("concurrency")} label="At once" placeholder="16" />
          <CountField {...at("maxItems")} label="Most items" />
        </div>
      )}
    </Folded>
  );
}
