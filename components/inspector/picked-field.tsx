import { ChevronsUpDown } from "lucide-react";
import { type ComponentType, type ReactNode, useId, useState } from "react";
import type { Bound } from "../fields/bind.ts";
import { Field, type FieldProps } from "../fields/field.tsx";
import { setAt } from "../store/edit.ts";

interface PickedFieldProps extends FieldProps, Bound<string> {
  Picker: ComponentType<{ onPick(name: string): void; onClose(): void }>;
  badge?: ReactNode;
}

/** A name from the catalog, which is changed through a picker. */
export function PickedField({ value, Picker, badge, ...field }: PickedFieldProps): ReactNode {
  const [picking, setPicking] = useState(false);
  const nameId = useId();
  return (
    <>
      <Field {...field}>
        {(input) => (
          <button
            {...input}
            type="button"
            aria-haspopup="dialog"
            aria-labelledby={nameId}
            className="control flex items-center gap-2 text-left hover:bg-hover"
            onClick={() => setPicking(true)}
          >
            <span id={nameId} className="relative flex min-w-0 flex-1 items-center gap-2">
              <span className="sr-only">{field.label}:</span>
              <code className="flex-1 truncate text-xs font-medium">{value || "Choose…"}</code>
              {badge}
            </span>
            <ChevronsUpDown size={14} className="shrink-0 text-muted" />
          </button>
        )}
      </Field>
      {picking && <Picker onPick={(name) => setAt(field.path, name)} onClose={() => setPicking(false)} />}
    </>
  );
}
