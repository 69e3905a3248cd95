import type { ReactNode } from "react";

/** A row of small switches, of which at least one stays on. */
export function Toggles<Value>({
  label,
  value,
  options,
  onChange,
}: {
  label: string;
  value: Value[];
  options: [Value, string][];
  onChange(value: Value[]): void;
}): ReactNode {
  function toggle(toggled: Value): void {
    const next = options.map(([option]) => option).filter((option) => value.includes(option) !== (option === toggled));
    if (next.length > 0) onChange(next);
  }
  return (
    <fieldset aria-label={label} className="flex gap-1">
      {options.map(([option, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={value.includes(option)}
          className="h-7 flex-1 rounded-md border border-line text-xs font-medium text-muted hover:bg-hover aria-pressed:border-accent aria-pressed:bg-accent/10 aria-pressed:text-accent"
          onClick={() => toggle(option)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
