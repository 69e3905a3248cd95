import { type ReactNode, use } from "react";
import { ProjectContext } from "../inspector/project-context.ts";
import { setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Field, type FieldProps, RemoveButton } from "./field.tsx";
import { Details, SchemaBody, ShapeSelect } from "./schema-parts.tsx";
import { shapeOf } from "./schema-shapes.ts";

interface SchemaFieldProps extends FieldProps, Bound<Record<string, unknown> | undefined> {
  /** What a property is called here, such as "parameter". */
  noun: string;
  /** `any` lets the schema be of any type, and `form` keeps its properties flat. */
  holds?: "object" | "form" | "any";
}

/** Builds a JSON Schema. */
export function SchemaField({ value, noun, holds = "object", ...field }: SchemaFieldProps): ReactNode {
  const { path, label } = field;
  const hasShared = Object.keys(use(ProjectContext)?.schemas ?? {}).length > 0;
  const shape = value === undefined || (holds !== "any" && shapeOf(value) === "any") ? "object" : shapeOf(value);
  const actions = (
    <>
      {(holds === "any" || hasShared || shape !== "object") && (
        <ShapeSelect
          small
          path={path}
          value={value}
          shape={shape}
          name={label}
          only={holds === "any" ? undefined : ["object"]}
        />
      )}
      {value && <RemoveButton name={`the schema of ${label}`} onClick={() => setAt(path, undefined)} />}
    </>
  );
  return (
    <Field isHeading {...field} actions={actions}>
      {() => (
        <div className="flex flex-col gap-2">
          <SchemaBody path={path} value={value} shape={shape} name={label} noun={noun} isFlat={holds === "form"} />
          {value && <Details path={path} value={value} summary="More about the whole" />}
        </div>
      )}
    </Field>
  );
}
