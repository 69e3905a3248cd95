import type { ReactNode } from "react";
import { setValue } from "../../lib/project/edit.ts";
import { renameProperty } from "../../lib/project/rename-parameter.ts";
import { isRecord, listAt, memberOf } from "../../lib/project/values.ts";
import { edit, typeAt } from "../store/edit.ts";
import { notifyError } from "../store/notice.ts";
import type { Bound } from "./bind.ts";
import { RemoveButton } from "./field.tsx";
import { NameInput, NewNameInput } from "./inputs.tsx";
import { Details, SchemaBody, ShapeSelect } from "./schema-parts.tsx";
import { ItemCard } from "./sections.tsx";
import { Checkbox } from "./simple-fields.tsx";

interface PropertiesProps extends Bound<unknown> {
  noun: string;
  isFlat: boolean;
}

const FLAT = ["string", "number", "integer", "boolean", "choice", "array"];

/** `value` is the schema of an object. */
export function Properties({ path, value, noun, isFlat }: PropertiesProps): ReactNode {
  const properties = memberOf(value, "properties");
  const entries = Object.entries(isRecord(properties) ? properties : {});
  const required = listAt(value, "required");

  function withRequired(text: string, name: string, isRequired: boolean): string {
    const names = isRequired ? [...required, name] : required.filter((other) => other !== name);
    return setValue(text, [...path, "required"], names.length > 0 ? names : undefined);
  }

  function add(name: string): void {
    if (memberOf(properties, name) !== undefined) notifyError(`There is already a ${noun} named ${name}.`);
    else
      edit((text) =>
        setValue(setValue(text, [...path, "type"], "object"), [...path, "properties", name], { type: "string" }),
      );
  }

  function remove(name: string): void {
    const gone = entries.length > 1 ? [...path, "properties", name] : [...path, "properties"];
    edit((text) => withRequired(setValue(text, gone, undefined), name, false));
  }

  return (
    <>
      {entries.map(([name, schema], index) => {
        const property = { path: [...path, "properties", name], value: schema };
        const description = memberOf(schema, "description");
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a new name must not take the focus out of the card.
          <ItemCard key={index} path={property.path}>
            <div className="grid grid-cols-[3fr_2fr_auto] items-center gap-1.5 pt-1.5">
              <NameInput
                data-input
                aria-label={`Name of ${name}`}
                value={name}
                onCommit={(to) => edit((text) => renameProperty(text, path, name, to))}
              />
              <ShapeSelect {...property} name={name} only={isFlat ? FLAT : undefined} />
              <RemoveButton name={name} onClick={() => remove(name)} />
            </div>
            <div className="flex items-center gap-2 text-xs">
              <input
                aria-label={`Description of ${name}`}
                placeholder="Description"
                className="control"
                value={typeof description === "string" ? description : ""}
                onChange={({ target }) => typeAt([...property.path, "description"], target.value || undefined)}
              />
              <Checkbox
                label="Required"
                checked={required.includes(name)}
                onChange={(wanted) => edit((text) => withRequired(text, name, wanted))}
              />
            </div>
            <SchemaBody {...property} name={name} noun="property" isFlat={isFlat} />
            <Details {...property} summary="Default and limits" shown={["description"]} />
          </ItemCard>
        );
      })}
      <NewNameInput label={`Add a ${noun} by name`} onAdd={add} />
    </>
  );
}
