import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type ReactNode, useState } from "react";
import { itemType } from "../../lib/check/types/members.ts";
import { isRecord } from "../../lib/project/values.ts";
import { siteOf } from "../code/site.ts";
import { descriptionOf } from "../code/type-name.ts";
import { setAt, typeAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { blankOf, CONTROL_NAMES, type Control, choicesOf, controlOf, controlsFor } from "./controls.ts";
import { Field, type FieldProps, type InputProps } from "./field.tsx";
import { NumberInput, Select, SMALL_SELECT } from "./inputs.tsx";
import { ListItems } from "./list-items.tsx";
import { Members } from "./members.tsx";
import { Replaceable } from "./replaceable.tsx";
import { AddButton } from "./sections.tsx";
import { TemplateInput } from "./template-input.tsx";

interface ValueFieldProps extends FieldProps, Bound<unknown> {
  schema: Schema;
  /** Nothing but the value holds this field's place, as with a list's item. So emptying the box does not remove it. */
  keepsPlace?: boolean;
}

/** A schema can require an object of its own kind, so the fields of absent objects unfold only this far. */
const DEEPEST_UNASKED = 8;

const NESTED = "ml-1 flex flex-col gap-2 border-l-2 border-line pl-3";

/** Edits any JSON value by its schema. Whatever the schema says, the value may be a template instead. */
export function ValueField({ value, schema, keepsPlace, actions, hint, ...field }: ValueFieldProps): ReactNode {
  const { path, label } = field;
  const controls = controlsFor(schema).filter((control) => control !== "template" || siteOf(path));
  // An absent value has no type, so the field stays what it last was.
  const [lastControl, setLastControl] = useState<Control>();
  const control = value === undefined ? (lastControl ?? controls[0] ?? "string") : controlOf(value, schema);
  if (value !== undefined && control !== lastControl) setLastControl(control);

  function choose(input: InputProps, choices: unknown[]): ReactNode {
    const options = choices.map((choice): [unknown, string] => [choice, String(choice)]);
    return <Select {...input} value={value} options={options} onChange={(choice) => setAt(path, choice)} />;
  }

  function inputFor(input: InputProps): ReactNode {
    switch (control) {
      case "string":
      case "template":
        return (
          <TemplateInput
            {...input}
            path={path}
            label={label}
            value={typeof value === "string" ? value : ""}
            placeholder={control === "template" ? "{{ … }}" : undefined}
            onChange={(text) => typeAt(path, text || keepsPlace ? text : undefined)}
          />
        );
      case "number":
        return (
          <NumberInput
            {...input}
            value={typeof value === "number" ? value : undefined}
            onChange={(number) => (number !== undefined || !keepsPlace) && typeAt(path, number)}
          />
        );
      case "choice":
        return choose(input, choicesOf(schema));
      case "boolean":
        return choose(input, [true, false]);
      case "array":
        return (
          <div className={NESTED}>
            <ListItems path={path} value={Array.isArray(value) ? value : []} label={label} schema={itemType(schema)} />
          </div>
        );
      case "object":
        if (value === undefined && path.length > DEEPEST_UNASKED)
          return <AddButton onClick={() => setAt(path, {})}>Fill it in</AddButton>;
        return (
          <div className={NESTED}>
            <Members path={path} value={isRecord(value) ? value : {}} schema={schema} />
          </div>
        );
      case "null":
        return <code className="text-xs text-muted">null</code>;
    }
  }

  const controlSelect = (controls.length > 1 || !controls.includes(control)) && (
    <Select
      aria-label={`Type of ${label}`}
      className={SMALL_SELECT}
      value={control}
      options={controls.map((option) => [option, CONTROL_NAMES[option]])}
      onChange={(next) => setAt(path, blankOf(schema, next))}
    />
  );
  return (
    <Field
      {...field}
      hint={hint ?? descriptionOf(schema)}
      actions={
        <>
          {controlSelect}
          {actions}
        </>
      }
    >
      {(input) =>
        control === "string" || control === "template" ? (
          inputFor(input)
        ) : (
          <Replaceable path={path} label={label} value={value}>
            {inputFor(input)}
          </Replaceable>
        )
      }
    </Field>
  );
}
