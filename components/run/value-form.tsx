import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type ReactNode, useId } from "react";
import { asObject } from "../../lib/catalog/shapes/schema-tools.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { withValueAt } from "../../lib/trial/paths.ts";
import { JsonInput } from "./json-input.tsx";

interface ValueFormProps {
  schema: Schema;
  value: Fields;
  onChange(value: Fields): void;
}

/** A field for each member of an object. What is not a plain value is typed as JSON. */
export function ValueForm({ schema, value, onChange }: ValueFormProps): ReactNode {
  const resolved = (one: Schema): Schema => ({
    ...asObject(schema.$defs?.[one.$ref?.replace("#/$defs/", "") ?? ""] ?? {}),
    ...one,
  });
  const { properties, required = [] } = resolved(schema);
  if (!properties) return <JsonInput isObject label="Values" value={value} onChange={(all) => onChange(Object(all))} />;
  return Object.entries(properties).map(([name, member]) => (
    <ValueField
      key={name}
      name={name}
      schema={resolved(Object(member))}
      required={required.includes(name)}
      value={value[name]}
      onChange={(one) => onChange(Object(withValueAt(value, [name], one)))}
    />
  ));
}

interface ValueFieldProps {
  name: string;
  schema: Schema;
  required?: boolean;
  value: unknown;
  onChange(value: unknown): void;
}

export function ValueField(props: ValueFieldProps): ReactNode {
  const { name, schema, required, value, onChange } = props;
  const id = useId();
  const label = String(schema.title ?? name);
  const help = schema.description && <p className="text-xs text-muted">{schema.description}</p>;
  const isPlain = choicesOf(schema) || ["string", "number", "integer", "boolean"].includes(String(schema.type));
  return (
    <div className="flex flex-col gap-1">
      {isPlain ? (
        <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] items-center gap-2">
          <label htmlFor={id} className={`wrap-anywhere ${required ? "font-medium" : ""}`}>
            {label}
          </label>
          <PlainInput id={id} {...props} />
        </div>
      ) : (
        <JsonInput isOptional label={label} value={value} onChange={onChange} />
      )}
      {help}
    </div>
  );
}

function PlainInput({ id, schema, required, value, onChange }: ValueFieldProps & { id: string }): ReactNode {
  const choices = choicesOf(schema);
  if (choices) {
    const chosen = choices.findIndex((choice) => choice.const === (value ?? schema.default));
    return (
      <select
        {...{ id, required }}
        className="control"
        value={chosen < 0 ? "" : chosen}
        onChange={({ target }) => onChange(target.value ? choices[Number(target.value)]?.const : undefined)}
      >
        <option value="" />
        {choices.map((choice, index) => (
          <option key={JSON.stringify(choice.const)} value={index}>
            {String(choice.title ?? choice.const)}
          </option>
        ))}
      </select>
    );
  }
  if (schema.type === "boolean") {
    const checked = (value ?? schema.default) === true;
    return (
      <input
        {...{ id, checked }}
        type="checkbox"
        className="size-4 accent-accent"
        onChange={() => onChange(!checked)}
      />
    );
  }
  const isText = schema.type === "string";
  const limits = isText
    ? { minLength: schema.minLength, maxLength: schema.maxLength }
    : { type: "number", step: schema.type === "integer" ? 1 : "any", min: schema.minimum, max: schema.maximum };
  return (
    <input
      {...{ id, ...limits }}
      required={required && schema.default === undefined}
      className="control"
      placeholder={schema.default?.toString()}
      value={String(value ?? "")}
      onChange={({ target }) =>
        onChange(target.value === "" ? undefined : isText ? target.value : target.valueAsNumber)
      }
    />
  );
}

function choicesOf({ enum: values, oneOf }: Schema): readonly Schema[] | undefined {
  const isChoice = (one: Schema | boolean): one is Schema => typeof one === "object" && "const" in one;
  return values?.map((value) => ({ const: value })) ?? (oneOf?.every(isChoice) ? oneOf : undefined);
}
