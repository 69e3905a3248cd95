import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type ReactNode, useState } from "react";
import {
  formsOf,
  isOpen,
  keysOf,
  kindsOf,
  propertyOf,
  requiredOf,
  schemaOr,
  UNKNOWN,
} from "../../lib/check/types/forms.ts";
import { link } from "../../lib/check/types/refs.ts";
import { memberOf, pointerOf } from "../../lib/project/values.ts";
import { setAt } from "../store/edit.ts";
import { show } from "../store/view.ts";
import type { Bound } from "./bind.ts";
import { bestForm, nameOfForm } from "./exclusive-forms.ts";
import { Field, type FieldProps, RemoveButton } from "./field.tsx";
import { AddSelect, NewNameInput, Select } from "./inputs.tsx";
import { ValueField } from "./value-field.tsx";

type Mapping = Record<string, unknown>;

/** An object's fields: the required ones, then those in use, and the rest on demand. */
export function Members({ path, value, schema }: Bound<Mapping> & { schema: Schema }): ReactNode {
  const forms = formsOf(schema).filter((form) => kindsOf(form)?.has("object") ?? true);
  const [chosenForm, setChosenForm] = useState<number>();
  // An optional field that is empty is not in the project, but keeps its place here until it is removed.
  const [opened, setOpened] = useState<string[]>([]);

  const formIndex = chosenForm ?? bestForm(forms, value);
  const form = forms[formIndex] ?? UNKNOWN;
  const [known, required] = [keysOf([form]), requiredOf(form)];
  const isKnown = (name: string): boolean => known.includes(name);
  const takesAnyKey = isOpen(form);
  const unopened = Object.keys(value).filter((name) => !opened.includes(name));
  if (unopened.length > 0) setOpened([...opened, ...unopened]);
  const names = new Set([...required, ...opened.filter((name) => isKnown(name) || Object.hasOwn(value, name))]);

  function add(name: string): void {
    if (!names.has(name)) setOpened([...opened.filter((other) => other !== name), name]);
    if (!isKnown(name) && !names.has(name)) setAt([...path, name], "");
    show({ target: { pointer: pointerOf([...path, name]) } });
  }

  function remove(name: string): void {
    setOpened(opened.filter((other) => other !== name));
    setAt([...path, name], undefined);
  }

  return (
    <>
      {forms.length > 1 && (
        <div className="flex items-center gap-2 text-xs whitespace-nowrap text-muted">
          Takes one of {forms.length} forms
          <Select
            aria-label="Form"
            className="control truncate text-ink"
            value={formIndex}
            options={forms.map((other, index) => [index, nameOfForm(other, forms)])}
            onChange={setChosenForm}
          />
        </div>
      )}
      {[...names].map((name) => {
        const isRequired = required.includes(name);
        const stranger = !isKnown(name) && !takesAnyKey && (forms.length > 1 ? "not in this form" : "unknown field");
        return (
          <ValueField
            key={name}
            isKey
            label={name}
            path={[...path, name]}
            value={memberOf(value, name)}
            schema={propertyOf(form, name) ?? schemaOr(form.additionalProperties)}
            keepsPlace={!isKnown(name)}
            note={isRequired ? "required" : stranger && <span className="text-danger">{stranger}</span>}
            actions={!isRequired && <RemoveButton name={name} onClick={() => remove(name)} />}
          />
        );
      })}
      <OptionalFields names={known.filter((name) => !names.has(name))} onAdd={add} />
      {takesAnyKey && <NewNameInput label="Add a field by name" onAdd={add} />}
      {names.size === 0 && !takesAnyKey && known.length === 0 && (
        <p className="text-xs text-muted">It takes no fields.</p>
      )}
    </>
  );
}

/** A message's `text` is optional, and nobody would look for it in a menu. So the first two stand beside it. */
function OptionalFields({ names, onAdd }: { names: string[]; onAdd(name: string): void }): ReactNode {
  if (names.length === 0) return null;
  return (
    <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1">
      {names.slice(0, 2).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={`Add the field ${name}`}
          className="h-6 max-w-full truncate rounded border border-dashed border-line px-1.5 font-mono text-xs hover:bg-hover"
          onClick={() => onAdd(name)}
        >
          + {name}
        </button>
      ))}
      <AddSelect label="Add an optional field" names={names} onAdd={onAdd} />
    </div>
  );
}

/** A key of the format whose value is an object of templates, such as `inputMapping`. `schema` stands alone. */
export function MappingField({
  value = {},
  schema = UNKNOWN,
  ...field
}: FieldProps & Bound<Mapping | undefined> & { schema?: Schema }): ReactNode {
  return (
    <Field isHeading {...field}>
      {() => (
        <div className="flex flex-col gap-2">
          <Members path={field.path} value={value} schema={link(schema)} />
        </div>
      )}
    </Field>
  );
}
