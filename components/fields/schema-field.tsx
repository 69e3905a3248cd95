import type { ReactNode } from "react";
import { setValue } from "../../lib/project/edit.ts";
import { isRecord, listAt, memberOf, type Path, pointerOf } from "../../lib/project/values.ts";
import { edit, setAt, typeAt } from "../store/edit.ts";
import { notifyError } from "../store/notice.ts";
import type { Bound } from "./bind.ts";
import { Field, type FieldProps, RemoveButton, YamlLink } from "./field.tsx";
import { NameInput, NewNameInput, Select } from "./inputs.tsx";
import { ItemCard } from "./sections.tsx";
import { Checkbox } from "./simple-fields.tsx";

const TYPES: [unknown, string][] = [
  ["string", "text"],
  ["number", "number"],
  ["integer", "whole number"],
  ["boolean", "yes or no"],
  ["array", "list"],
  ["object", "object"],
];

/** What the form shows of a property. Other keywords are kept, and named. */
const SHOWN = new Set(["type", "description"]);

const OWN_KEYS = new Set(["type", "properties", "required"]);

interface PropertyProps extends Bound<unknown> {
  name: string;
  isRequired: boolean;
  onRequire(required: boolean): void;
  onRename(name: string): void;
  onRemove(): void;
}

function Property({ path, value, name, isRequired, onRequire, onRename, onRemove }: PropertyProps): ReactNode {
  const description = memberOf(value, "description");
  const others = Object.keys(isRecord(value) ? value : {}).filter((key) => !SHOWN.has(key));
  const actions = (
    <>
      <span className="text-xs">
        <Checkbox label="Required" checked={isRequired} onChange={onRequire} />
      </span>
      <RemoveButton name={name} onClick={onRemove} />
    </>
  );
  return (
    <ItemCard>
      <Field
        path={path}
        label="Name and type"
        actions={actions}
        hint={others.length > 0 && `It also has ${others.join(", ")}.`}
      >
        {(input) => (
          <div className="grid grid-cols-[3fr_2fr] gap-1.5">
            <NameInput {...input} aria-label={`Name of ${name}`} value={name} onCommit={onRename} />
            <Select
              aria-label={`Type of ${name}`}
              value={memberOf(value, "type")}
              options={TYPES}
              onChange={(type) => setAt([...path, "type"], type)}
            />
            <input
              aria-label={`Description of ${name}`}
              placeholder="Description"
              className="control col-span-2"
              value={typeof description === "string" ? description : ""}
              onChange={({ target }) => typeAt([...path, "description"], target.value || undefined)}
            />
          </div>
        )}
      </Field>
    </ItemCard>
  );
}

interface SchemaFieldProps extends FieldProps, Bound<Record<string, unknown> | undefined> {
  noun: string;
  /** Makes the rest of the project follow a property's new name. */
  renameUses?(text: string, from: string, to: string): string;
}

/** Edits the properties of an object's JSON Schema. Anything deeper is for the YAML view. */
export function SchemaField({ value, noun, renameUses = (text) => text, ...field }: SchemaFieldProps): ReactNode {
  const { path } = field;
  const entries = Object.entries(isRecord(value?.properties) ? value.properties : {});
  const required = listAt(value, "required");
  const isObject = value === undefined || ((value.type ?? "object") === "object" && !("$ref" in value));
  const pathOf = (name: string): Path => [...path, "properties", name];
  const requiredWithout = (name: string): unknown[] => required.filter((other) => other !== name);
  const withRequired = (text: string, names: unknown[]): string =>
    setValue(text, [...path, "required"], names.length > 0 ? names : undefined);

  function isFree(name: string): boolean {
    const taken = entries.some(([other]) => other === name);
    if (taken) notifyError(`There is already a ${noun} named ${name}.`);
    return !taken;
  }

  function add(name: string): void {
    if (isFree(name))
      edit((text) => setValue(setValue(text, [...path, "type"], "object"), pathOf(name), { type: "string" }));
  }

  function rename(from: string, to: string): void {
    if (!isFree(to)) return;
    const properties = Object.fromEntries(entries.map(([name, schema]) => [name === from ? to : name, schema]));
    const names = required.map((name) => (name === from ? to : name));
    edit((text) => withRequired(setValue(renameUses(text, from, to), [...path, "properties"], properties), names));
  }

  function remove(name: string): void {
    // An empty schema still means something, such as that a reply is JSON, so it goes with its last property.
    const isAll = entries.length === 1 && Object.keys(value ?? {}).every((key) => OWN_KEYS.has(key));
    if (isAll) setAt(path, undefined);
    else edit((text) => withRequired(setValue(text, pathOf(name), undefined), requiredWithout(name)));
  }

  return (
    <Field isHeading {...field} actions={value && <YamlLink pointer={pointerOf(path)} />}>
      {() => (
        <div className="flex flex-col gap-2">
          {entries.map(([name, schema], index) => (
            <Property
              // biome-ignore lint/suspicious/noArrayIndexKey: a new name must not take the focus out of the card.
              key={index}
              name={name}
              path={pathOf(name)}
              value={schema}
              isRequired={required.includes(name)}
              onRequire={(wanted) =>
                edit((text) => withRequired(text, wanted ? [...required, name] : requiredWithout(name)))
              }
              onRename={(to) => rename(name, to)}
              onRemove={() => remove(name)}
            />
          ))}
          {isObject ? (
            <NewNameInput label={`Add a ${noun} by name`} onAdd={add} />
          ) : (
            <p className="text-xs text-muted">This schema can be edited only in YAML.</p>
          )}
        </div>
      )}
    </Field>
  );
}
