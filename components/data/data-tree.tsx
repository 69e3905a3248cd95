import { type KeyboardEvent, type ReactNode, type Ref, useMemo, useState } from "react";
import { useActiveOption } from "../ui/use-active-option.ts";
import { type Datum, isList, type Row, rowsOf, search } from "./data.ts";
import { DataRow } from "./data-row.tsx";

interface DataTreeProps {
  roots: Datum[];
  searchRef: Ref<HTMLInputElement>;
  onPick(expression: string): void;
  onLeave(): void;
}

const startsOpen = (datum: Datum, [first]: Datum[]): boolean =>
  datum.expression === "params" || (datum === first && datum.name !== "self");

export function DataTree({ roots, searchRef, onPick, onLeave }: DataTreeProps): ReactNode {
  const [query, setQuery] = useState("");
  const [toggled, setToggled] = useState(new Map<string, boolean>());
  const rows = useMemo(
    () =>
      query.trim()
        ? search(roots, query)
        : rowsOf(roots, (datum) => toggled.get(datum.expression) ?? startsOpen(datum, roots)),
    [roots, query, toggled],
  );
  const setOpen = ({ expression }: Row, isOpen: boolean): void => setToggled(new Map(toggled).set(expression, isOpen));

  function pick({ expression }: Row): void {
    setQuery("");
    onPick(expression);
  }
  const active = useActiveOption(rows, pick);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows.find((_, index) => active.optionProps(index)["aria-selected"]);
    if (event.key === "Escape") onLeave();
    else if (row && /^Arrow(?:Left|Right)$/.test(event.key)) setOpen(row, event.key === "ArrowRight");
    else active.onKeyDown(event);
  }

  return (
    <>
      <input
        ref={searchRef}
        {...active.inputProps}
        role="combobox"
        aria-haspopup="tree"
        aria-expanded={rows.length > 0}
        aria-label="Search the data"
        placeholder="Search the data"
        data-own-undo
        className="control mx-3 mb-1 min-h-7 w-auto shrink-0 py-0.5 text-xs"
        value={query}
        onChange={({ target }) => {
          setQuery(target.value);
          active.reset();
        }}
        onKeyDown={onKeyDown}
      />
      {rows.length === 0 ? (
        <p className="px-4 py-1 text-xs text-muted">Nothing here has that name.</p>
      ) : (
        // A list that keeps the focus where it is would also keep a drag from starting.
        <div
          {...active.listProps}
          onMouseDown={undefined}
          role="tree"
          aria-label="Data"
          className="min-h-0 overflow-y-auto px-2 pb-1"
        >
          {rows.map((row, index) => (
            <DataRow
              key={row.expression}
              {...active.optionProps(index)}
              row={row}
              onToggle={() => setOpen(row, !row.isOpen)}
              // A whole object is seldom what a field wants. Enter and a drag still give it.
              onClick={() => (row.isOpen === undefined || isList(row) ? pick(row) : setOpen(row, !row.isOpen))}
            />
          ))}
        </div>
      )}
    </>
  );
}
