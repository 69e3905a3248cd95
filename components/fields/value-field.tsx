import { type ReactNode, useState } from "react";
import { isRecord } from "../../lib/project/values.ts";
import { setAt, typeAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Field, type FieldProps, type InputProps } from "./field.tsx";
import { NumberInput, Select } from "./inputs.tsx";
import { ListItems } from "./list-items.tsx";
import { Members } from "./members.tsx";
import { itemOf, shapesOf, type Typed } from "./shapes.ts";
import { TemplateInput } from "./template-input.tsx";
import { blankOf, choicesOf, kindOfValue, kindsOf, type ValueKind } from "./value-kinds.ts";

interface ValueFieldProps extends FieldProps, Bound<unknown> {
  typed: Typed;
  /** Nothing but the value holds this field's place, as with a list's item. So emptying the box does not remove it. */
  keepsPlace?: boolean;
}

const NESTED = "ml-1 flex flex-col gap-2 border-l-2 border-line pl-3";

/** Edits any JSON value by its schema. Whatever the schema says, the value may be a template instead. */
export function ValueField({ value, typed, keepsPlace, actions, hint, ...field }: ValueFieldProps): ReactNode {
  const { path, label } = field;
  const shapes = shapesOf(typed);
  const kinds = kindsOf(shapes);
  // An absent value has no type, so the field stays what it last was.
  const [lastKind, setLastKind] = useState<ValueKind>();
  const kind = value === undefined ? (lastKind ?? kinds[0] ?? "text") : kindOfValue(value, shapes);
  if (value !== undefined && kind !== lastKind) setLastKind(kind);

  function choose(input: InputProps, choices: unknown[]): ReactNode {
    const options = choices.map((choice): [unknown, string] => [choice, String(choice)]);
    return <Select {...input} value={value} options={options} onChange={(choice) => setAt(path, choice)} />;
  }

  function control(input: InputProps): ReactNode {
    switch (kind) {
      case "text":
      case "template":
        return (
          <TemplateInput
            {...input}
            value={typeof value === "string" ? value : ""}
            placeholder={kind === "template" ? "{{ … }}" : undefined}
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
        return choose(input, choicesOf(shapes));
      case "boolean":
        return choose(input, [true, false]);
      case "list":
        return (
          <div className={NESTED}>
            <ListItems path={path} value={Array.isArray(value) ? value : []} label={label} typed={itemOf(typed)} />
          </div>
        );
      case "object":
        return (
          <div className={NESTED}>
            <Members path={path} value={isRecord(value) ? value : {}} typed={typed} />
          </div>
        );
      case "null":
        return <code className="text-xs text-muted">null</code>;
    }
  }

  const kindSelect = (kinds.length > 1 || !kinds.includes(kind)) && (
    <Select
      aria-label={`Type of ${label}`}
      className="field-sizing-content h-6 shrink-0 cursor-pointer rounded px-1 text-[11px] text-muted hover:bg-hover"
      value={kind}
      options={kinds.map((option) => [option, option])}
      onChange={(next) => setAt(path, blankOf(next, shapes))}
    />
  );
  return (
    <Field
      {...field}
      hint={hint ?? shapes.find(({ description }) => typeof description === "string")?.description}
      actions={
        <>
          {kindSelect}
          {actions}
        </>
      }
    >
      {control}
    </Field>
  );
}
