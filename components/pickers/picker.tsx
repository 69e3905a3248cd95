import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { useActiveOption } from "../ui/use-active-option.ts";

export interface Choice {
  name: string;
  summary: string;
  icon?: ReactNode;
  badge?: ReactNode;
  /** Choosing it opens another picker, so this one does not report that it is done. */
  leadsOn?: boolean;
  choose(): void;
}

interface PickerProps {
  title: string;
  placeholder: string;
  find(query: string): Choice[];
  onClose(): void;
}

export function Picker({ title, placeholder, find, onClose }: PickerProps): ReactNode {
  const [query, setQuery] = useState("");
  const choices = find(query.trim());
  const active = useActiveOption(choices, (choice) => {
    if (!choice.leadsOn) onClose();
    choice.choose();
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <input
        role="combobox"
        aria-expanded={choices.length > 0}
        aria-label="Search"
        placeholder={placeholder}
        className="control shrink-0"
        value={query}
        onChange={(event) => {
          setQuery(event.target.value);
          active.reset();
        }}
        onKeyDown={active.onKeyDown}
        {...active.inputProps}
      />
      {choices.length === 0 && <p className="py-6 text-center text-muted">Nothing matches. Try other words.</p>}
      <div {...active.listProps} className="-mx-2 overflow-y-auto">
        {choices.map(({ name, summary, icon, badge }, index) => (
          <div
            key={name}
            {...active.optionProps(index)}
            className="flex cursor-pointer items-center gap-3 rounded-md px-2 py-1.5 aria-selected:bg-hover"
          >
            {icon}
            <div className="min-w-0 flex-1">
              <p className="truncate font-medium">{name}</p>
              <p className="text-xs text-muted">{summary}</p>
            </div>
            {badge}
          </div>
        ))}
      </div>
    </Dialog>
  );
}
