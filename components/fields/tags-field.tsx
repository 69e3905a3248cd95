import type { ReactNode } from "react";
import { setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Chip, Field, type FieldProps } from "./field.tsx";
import { AddSelect, NewNameInput } from "./inputs.tsx";

interface TagsFieldProps extends FieldProps, Bound<string[]> {
  /** With its article, such as "a role". */
  noun: string;
  /** Offered in a menu. Any other can be typed. */
  common?: string[];
}

/** A set of short texts. */
export function TagsField({ value, noun, common = [], ...field }: TagsFieldProps): ReactNode {
  const tags = [...new Set(value)];
  const add = (tag: string): void => setAt(field.path, [...new Set([...tags, tag])]);
  return (
    <Field {...field}>
      {() => (
        <>
          <div className="flex flex-wrap items-center gap-1.5 empty:hidden">
            {tags.map((tag) => (
              <Chip
                key={tag}
                name={tag}
                onRemove={() =>
                  setAt(
                    field.path,
                    tags.filter((other) => other !== tag),
                  )
                }
              />
            ))}
            <AddSelect label={`Add ${noun}`} names={common.filter((tag) => !tags.includes(tag))} onAdd={add} />
          </div>
          <NewNameInput label={`Add ${noun} by name`} onAdd={add} />
        </>
      )}
    </Field>
  );
}
