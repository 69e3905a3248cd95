import type { ReactNode } from "react";
import { setAt, typeAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Field, FieldProblems, type FieldProps } from "./field.tsx";
import { NameInput, NumberInput, Select } from "./inputs.tsx";
import { TemplateInput } from "./template-input.tsx";
import { usePlace } from "./use-place.ts";

interface TextFieldProps extends FieldProps, Bound<string | undefined> {
  /** The format requires the key, so emptying the box keeps it. Otherwise that removes it. */
  required?: boolean;
  placeholder?: string;
  /** `prose` wraps onto more lines, and `template` also offers references. */
  kind?: "line" | "prose" | "template";
}

export function TextField({ value = "", required, placeholder, kind = "line", ...field }: TextFieldProps): ReactNode {
  const onChange = (text: string): void => typeAt(field.path, text || required ? text : undefined);
  const Box = kind === "prose" ? "textarea" : "input";
  return (
    <Field {...field}>
      {(input) =>
        kind === "template" ? (
          <TemplateInput
            {...input}
            path={field.path}
            label={field.label}
            value={value}
            placeholder={placeholder}
            onChange={onChange}
          />
        ) : (
          <Box
            {...input}
            className="control field-sizing-content resize-none"
            autoComplete="off"
            spellCheck={kind === "prose"}
            value={value}
            placeholder={placeholder}
            onChange={({ target }) => onChange(target.value)}
          />
        )
      }
    </Field>
  );
}

export function NameField({
  value,
  onCommit,
  ...field
}: FieldProps & Bound<string> & { onCommit(name: string): void }): ReactNode {
  return <Field {...field}>{(input) => <NameInput {...input} value={value} onCommit={onCommit} />}</Field>;
}

export function CountField({
  value,
  placeholder,
  ...field
}: FieldProps & Bound<number | undefined> & { placeholder?: string }): ReactNode {
  return (
    <Field {...field}>
      {(input) => (
        <NumberInput
          {...input}
          min={1}
          step={1}
          value={value}
          placeholder={placeholder}
          onChange={(count) => typeAt(field.path, count)}
        />
      )}
    </Field>
  );
}

export function ChoiceField<Value>({
  value,
  options,
  ...field
}: FieldProps & Bound<Value> & { options: [NoInfer<Value>, string][] }): ReactNode {
  return (
    <Field {...field}>
      {(input) => (
        <Select {...input} value={value} options={options} onChange={(choice) => setAt(field.path, choice)} />
      )}
    </Field>
  );
}

interface SwitchFieldProps extends Bound<boolean | undefined> {
  label: string;
  /** What the format takes an absent key to mean. That value is not written. */
  byDefault?: boolean;
}

export function SwitchField({ path, value, label, byDefault = false }: SwitchFieldProps): ReactNode {
  const { anchor, problems } = usePlace(path);
  return (
    <div {...anchor} className="flex flex-col gap-1">
      <Checkbox
        label={label}
        checked={value ?? byDefault}
        onChange={(checked) => setAt(path, checked === byDefault ? undefined : checked)}
      />
      <FieldProblems problems={problems} />
    </div>
  );
}

export function Checkbox({
  label,
  checked,
  onChange,
}: {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}): ReactNode {
  return (
    <label className="flex items-start gap-2 leading-5">
      <input
        data-input
        type="checkbox"
        className="mt-0.75 size-3.5 shrink-0 accent-accent"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      {label}
    </label>
  );
}
