import type { ReactNode } from "react";
import { renameSharedSchema } from "../../../lib/project/rename-names.ts";
import type { Project } from "../../../lib/project/schema.ts";
import type { Bound } from "../../fields/bind.ts";
import { Field } from "../../fields/field.tsx";
import { NameInput, NewNameInput } from "../../fields/inputs.tsx";
import { SchemaField } from "../../fields/schema-field.tsx";
import { Card } from "../../fields/sections.tsx";
import { edit, setAt } from "../../store/edit.ts";
import { notifyError } from "../../store/notice.ts";

export function SharedSchemas({ path, value = {} }: Bound<Project["schemas"]>): ReactNode {
  function add(name: string): void {
    if (Object.hasOwn(value, name)) notifyError(`There is already a schema named ${name}.`);
    else setAt([...path, name], { type: "object" });
  }
  return (
    <Field isHeading path={path} label="Types to use in several places" hint="Each joins the menus of types.">
      {() => (
        <div className="flex flex-col gap-2">
          {Object.entries(value).map(([name, schema], index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a new name must not take the focus out of the card.
            <Card key={index}>
              <div className="pt-1.5">
                <NameInput
                  aria-label={`Name of ${name}`}
                  value={name}
                  onCommit={(to) => edit((text) => renameSharedSchema(text, name, to))}
                />
              </div>
              <SchemaField path={[...path, name]} value={schema} label={name} noun="property" holds="any" />
            </Card>
          ))}
          <NewNameInput label="Add a schema by name" onAdd={add} />
        </div>
      )}
    </Field>
  );
}
