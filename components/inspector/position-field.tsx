import type { ReactNode } from "react";
import { valueAt } from "../../lib/project/values.ts";
import { Field } from "../fields/field.tsx";
import { NumberInput } from "../fields/inputs.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { typeAt } from "../store/edit.ts";

/** Where a node stands, once it has been placed. Until then the canvas lays it out. */
export function PositionField({ open: { project, workflow }, id }: { open: OpenWorkflow; id: string }): ReactNode {
  return (
    <div className="grid grid-cols-2 gap-2 empty:hidden">
      {["x", "y"].map((axis) => {
        const path = ["layout", workflow.name, id, axis];
        const value = valueAt(project, path);
        return (
          typeof value === "number" && (
            <Field key={axis} path={path} label={`Canvas ${axis}`}>
              {(input) => <NumberInput {...input} value={value} onChange={(next = 0) => typeAt(path, next)} />}
            </Field>
          )
        );
      })}
    </div>
  );
}
