import { ChevronRight } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { descriptionOf, typeName } from "../code/type-name.ts";
import { previewOf, type Row } from "./data.ts";
import { REFERENCE_TYPE } from "./destination.ts";

const INDENT_PX = 12;

export function DataRow({
  row,
  onToggle,
  ...option
}: ComponentProps<"div"> & { row: Row; onToggle(): void }): ReactNode {
  const { name, expression, type, value, depth, isOpen } = row;
  const showsValue = value !== undefined && (isOpen === undefined || Array.isArray(value));
  const detail = showsValue ? previewOf(value) : typeName(type);
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the search box keeps the focus, and names the active row.
    <div
      {...option}
      role="treeitem"
      aria-label={`${expression}: ${expression.endsWith(name) ? "" : `${name}, `}${detail}`}
      aria-level={depth + 1}
      aria-expanded={isOpen}
      title={[`{{${expression}}}`, descriptionOf(type)].filter(Boolean).join("\n")}
      draggable
      onDragStart={({ dataTransfer }) => {
        dataTransfer.setData(REFERENCE_TYPE, expression);
        dataTransfer.setData("text/plain", `{{${expression}}}`);
      }}
      style={{ paddingLeft: depth * INDENT_PX }}
      className="flex h-6 cursor-pointer items-center rounded pr-2 text-xs select-none hover:bg-hover group-focus-within/data:aria-selected:bg-hover"
    >
      <span
        aria-hidden
        className="flex size-6 shrink-0 items-center justify-center text-muted"
        onClick={(event) => {
          if (isOpen === undefined) return;
          event.stopPropagation();
          onToggle();
        }}
      >
        {isOpen !== undefined && <ChevronRight size={13} className={isOpen ? "rotate-90" : ""} />}
      </span>
      <span className="max-w-3/4 shrink-0 truncate font-mono">{name}</span>
      <span
        className={`min-w-0 flex-1 truncate pl-3 text-right ${showsValue ? "font-mono text-success" : "text-muted"}`}
      >
        {detail}
      </span>
    </div>
  );
}
