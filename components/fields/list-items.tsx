import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { type ReactNode, useState } from "react";
import { appendAt, setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { blankOf } from "./controls.ts";
import { RemoveButton } from "./field.tsx";
import { AddButton } from "./sections.tsx";
import { ValueField } from "./value-field.tsx";

const PAGE = 100;

/** `schema` describes one item. */
export function ListItems({
  path,
  value,
  label,
  schema,
}: Bound<unknown[]> & { label: string; schema: Schema }): ReactNode {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      {value.slice(0, shown).map((item, index) => {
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
            schema={schema}
            actions={remove}
          />
        );
      })}
      {value.length < shown ? (
        <AddButton onClick={() => appendAt(path, value, blankOf(schema))}>Add an item</AddButton>
      ) : (
        <AddButton onClick={() => setShown(shown + PAGE)}>Show more: it has {value.length} items</AddButton>
      )}
    </>
  );
}
