import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import { renameLoopItem } from "../../lib/project/rename-names.ts";
import type { Step } from "../../lib/project/schema.ts";
import { type Bound, bind } from "../fields/bind.ts";
import { Folded } from "../fields/sections.tsx";
import { CountField, NameField } from "../fields/simple-fields.tsx";
import { ValueField } from "../fields/value-field.tsx";
import { edit } from "../store/edit.ts";

type Repeatable = Exclude<Step, { type: "conditional" | "elicitation" | "wait" }>;

const LIST: Schema = { type: ["string", "array"] };

export function LoopFields({ path, value: step }: Bound<Repeatable>): ReactNode {
  const at = bind(path, step);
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
          <NameField
            {...at("as")}
            value={step.as ?? "item"}
            label="Item's name"
            onCommit={(name) => edit((text) => renameLoopItem(text, path, name))}
          />
          <CountField {...at("concurrency")} label="At once" placeholder="16" />
          <CountField {...at("maxItems")} label="Most items" />
        </div>
      )}
    </Folded>
  );
}
