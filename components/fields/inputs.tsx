import { type ComponentProps, type ReactNode, useState } from "react";

interface NumberInputProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: number | undefined;
  onChange(value: number | undefined): void;
}

/** What is not a valid number yet, such as `-`, stays in the box and out of the project. */
export function NumberInput({ value, onChange, ...rest }: NumberInputProps): ReactNode {
  const [invalid, setInvalid] = useState<string>();
  return (
    <input
      type="number"
      step="any"
      className="control invalid:border-danger"
      value={invalid ?? value ?? ""}
      onChange={({ target }) => {
        const isValid = target.validity.valid && target.value !== "";
        setInvalid(isValid ? undefined : target.value);
        if (target.validity.valid) onChange(isValid ? target.valueAsNumber : undefined);
      }}
      onBlur={() => setInvalid(undefined)}
      {...rest}
    />
  );
}

interface NameInputProps extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  value: string;
  onCommit(name: string): void;
}

/** For a name that other things follow. It changes on Enter or on leaving, so a half-typed one clashes with nothing. */
export function NameInput({ value, onCommit, ...rest }: NameInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();

  function commit(): void {
    const name = typed?.trim();
    setTyped(undefined);
    if (name && name !== value) onCommit(name);
  }

  return (
    <input
      className="control font-mono text-xs"
      spellCheck={false}
      autoComplete="off"
      data-own-undo={typed === undefined ? undefined : true}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === "Escape") setTyped(undefined);
        if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
        // The focus may move to a new field, which must not get this key as a line break.
        event.preventDefault();
        commit();
      }}
      {...rest}
    />
  );
}

/** The look of a menu that stands beside a label. */
export const SMALL_SELECT =
  "field-sizing-content h-6 shrink-0 cursor-pointer rounded pl-1.5 text-[11px] text-muted hover:bg-hover";

interface SelectProps<Value> extends Omit<ComponentProps<"select">, "value" | "onChange"> {
  value: Value;
  options: [value: Value, label: string][];
  onChange(value: Value): void;
}

/** Its values keep their types. One that is not among the options is shown too, rather than passed off as another. */
export function Select<Value>({ value, options, onChange, ...rest }: SelectProps<Value>): ReactNode {
  const all: typeof options = options.some(([option]) => option === value)
    ? options
    : [[value, String(value ?? "") || "Choose…"], ...options];
  return (
    <select
      className="control truncate"
      value={all.findIndex(([option]) => option === value)}
      onChange={({ target }) => {
        const chosen = all[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
      {...rest}
    >
      {all.map(([, label], index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the index is the option's value.
        <option key={index} value={index}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** A menu of things to add, which holds no value itself. */
export function AddSelect({
  label,
  names,
  onAdd,
}: {
  label: string;
  names: string[];
  onAdd(name: string): void;
}): ReactNode {
  if (names.length === 0) return null;
  return (
    <Select
      aria-label={label}
      className="link field-sizing-content h-6 max-w-full cursor-pointer self-start rounded bg-none pr-0 text-xs"
      value={undefined}
      options={[[undefined, `+ ${label}`], ...names.map((name): [string, string] => [name, name])]}
      onChange={(name) => name !== undefined && onAdd(name)}
    />
  );
}

export function NewNameInput({ label, onAdd }: { label: string; onAdd(name: string): void }): ReactNode {
  return (
    <NameInput
      aria-label={label}
      placeholder={`+ ${label}`}
      className="control border-dashed bg-transparent text-xs placeholder:text-muted"
      value=""
      onCommit={onAdd}
    />
  );
}
