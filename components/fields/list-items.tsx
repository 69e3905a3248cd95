import type { ReactNode } from "react";
import { appendAt, setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { RemoveButton } from "./field.tsx";
import { AddButton } from "./sections.tsx";
import { shapesOf, type Typed } from "./shapes.ts";
import { ValueField } from "./value-field.tsx";
import { blankOf, kindsOf } from "./value-kinds.ts";

/** `typed` describes one item. */
export function ListItems({
  path,
  value,
  label,
  typed,
}: Bound<unknown[]> & { label: string; typed: Typed }): ReactNode {
  const shapes = shapesOf(typed);
  return (
    <>
      {value.map((item, index) => {
        const name = `${label}[${index}]`;
        const remove = <RemoveButton name={name} onClick={() => setAt([...path, index], undefined)} />;
        return (
          <ValueField
            key={name}
            isKey
            keepsPlace
            path={[...path, index]}
            value={item}
            label={name}
            typed={typed}
            actions={remove}
          />
        );
      })}
      <AddButton onClick={() => appendAt(path, value, blankOf(kindsOf(shapes)[0] ?? "text", shapes))}>
        Add an item
      </AddButton>
    </>
  );
}
