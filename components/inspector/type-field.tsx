import type { ReactNode } from "react";
import type * as z from "zod";
import type { Bound } from "../fields/bind.ts";
import { Field } from "../fields/field.tsx";
import { Select } from "../fields/inputs.tsx";
import { setAt } from "../store/edit.ts";
import { offerUndo } from "../store/view.ts";

interface TypeFieldProps extends Bound<{ type: string }> {
  /** The format's schema of each type. */
  variants: readonly z.ZodObject[];
  kinds: { title: string; blank: { type: string } }[];
}

/** Makes a step or a trigger one of another type. It keeps the keys that both types have. */
export function TypeField({ path, value, variants, kinds }: TypeFieldProps): ReactNode {
  function change(type: string): void {
    const keys = Object.keys(variants.find(({ shape }) => shape.type.value === type)?.shape ?? {});
    const kept = Object.entries(value).filter(([key]) => keys.includes(key));
    const lost = Object.keys(value).filter((key) => !keys.includes(key));
    setAt(path, { ...kinds.find(({ blank }) => blank.type === type)?.blank, ...Object.fromEntries(kept), type });
    if (lost.length > 0) offerUndo(`Changed the type, which removed ${lost.join(", ")}.`);
  }
  return (
    <Field path={[...path, "type"]} label="Type">
      {(input) => (
        <Select
          {...input}
          value={value.type}
          options={kinds.map(({ blank, title }) => [blank.type, title])}
          onChange={change}
        />
      )}
    </Field>
  );
}
