import dynamic from "next/dynamic";
import type { ReactNode } from "react";
import { LastValue } from "../data/last-value.tsx";
import type { Bound } from "../fields/bind.ts";
import { Field, type FieldProps } from "../fields/field.tsx";
import { typeAt } from "../store/edit.ts";
import { Loading } from "../ui/loading.tsx";

const CodeEditor = dynamic(async () => (await import("./code-editor.tsx")).CodeEditor, {
  loading: () => <Loading what="the code editor" />,
});

/** `required` is as for a `TextField`. */
export function CodeField({
  value = "",
  required,
  ...field
}: FieldProps & Bound<string | undefined> & { required?: boolean }): ReactNode {
  return (
    <Field note="JavaScript" {...field}>
      {(input) => (
        <>
          <div
            id={`${input.id}-frame`}
            data-input
            tabIndex={-1}
            className={`control nokey p-0.5 focus-within:outline-2 focus-within:outline-accent ${input["aria-invalid"] ? "border-danger" : ""}`}
          >
            <CodeEditor
              path={field.path}
              frameId={`${input.id}-frame`}
              label={field.label}
              value={value}
              onChange={(code) => typeAt(field.path, code || required ? code : undefined)}
            />
          </div>
          {value && <LastValue isScript path={field.path} code={value} />}
        </>
      )}
    </Field>
  );
}
