import type { ReactNode } from "react";
import { setAt } from "../store/edit.ts";
import type { Bound } from "./bind.ts";
import { Field, type FieldProps, RemoveButton } from "./field.tsx";
import { AddButton, Card, ItemCard } from "./sections.tsx";

interface CardsProps<Item> extends FieldProps, Bound<Item[] | undefined> {
  nameOf(item: Item, index: number): string;
  /** What adds an item. */
  add: ReactNode;
  /** `remove` is the item's button, for its first field to show. */
  children(item: Bound<Item>, remove: ReactNode): ReactNode;
}

/** An optional list whose items have several fields each. It goes with its last item. */
export function Cards<Item>({ value = [], nameOf, add, children, ...field }: CardsProps<Item>): ReactNode {
  return (
    <Field isHeading {...field}>
      {() => (
        <div className="flex flex-col gap-2">
          {value.map((item, index) => {
            const path = [...field.path, index];
            const remove = (): void => setAt(value.length > 1 ? path : field.path, undefined);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: an item has no identity but its place.
              <ItemCard key={index} path={path}>
                {children({ path, value: item }, <RemoveButton name={nameOf(item, index)} onClick={remove} />)}
              </ItemCard>
            );
          })}
          {add}
        </div>
      )}
    </Field>
  );
}

interface OptionalProps<Value> extends FieldProps, Bound<Value | undefined> {
  /** The words on the button that adds it. */
  offer: string;
  blank: NoInfer<Value>;
  children(value: Value): ReactNode;
}

/** A key whose value has several fields, and which most projects do without. */
export function OptionalField<Value>({ value, offer, blank, children, ...field }: OptionalProps<Value>): ReactNode {
  const remove = <RemoveButton name={field.label} onClick={() => setAt(field.path, undefined)} />;
  return (
    <Field {...field} actions={value !== undefined && remove}>
      {() =>
        value === undefined ? (
          <AddButton onClick={() => setAt(field.path, blank)}>{offer}</AddButton>
        ) : (
          <Card>{children(value)}</Card>
        )
      }
    </Field>
  );
}
