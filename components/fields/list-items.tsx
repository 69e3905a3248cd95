import type { Schema } from "@cfworker/json-schema";
import type { ReactNode } from "react";
import { pointerOf } from "../../lib/project/values.ts";
import { appendAt, setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { blankOf } from "./controls.ts";
import { RemoveButton, YamlLink } from "./field.tsx";
import { AddButton } from "./sections.tsx";
import { ValueField } from "./value-field.tsx";

const SHOWN = 100;

/** `schema` describes one item. */
export function ListItems({
  path,
  value,
  label,
  schema,
}: Bound<unknown[]> & { label: string; schema: Schema }): ReactNode {
  return (
    <>
      {value.slice(0, SHOWN).map((item, index) => {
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
      {value.length < SHOWN ? (
        <AddButton onClick={() => appendAt(path, value, blankOf(schema))}>Add an item</AddButton>
      ) : (
        <p className="text-xs text-muted">
          The first {SHOWN} of {value.length} items. <YamlLink pointer={pointerOf(path)} />
        </p>
      )}
    </>
  );
}
