import { Command } from "cmdk";
import { type DragEvent, type ReactNode, useState } from "react";

export interface Choice {
  name: string;
  summary?: string;
  /** The heading that it stands under. */
  group?: string;
  icon?: ReactNode;
  badge?: ReactNode;
  choose(): void;
  onDragStart?(event: DragEvent): void;
}

export interface ChoicesProps {
  placeholder: string;
  find(query: string): Choice[];
  onChoose?(choice: Choice): void;
}

/** A search box over a list. The box keeps the focus, and the arrow keys and Enter work the list. */
export function Choices({ placeholder, find, onChoose = ({ choose }) => choose() }: ChoicesProps): ReactNode {
  const [query, setQuery] = useState("");
  const choices = find(query.trim());
  const groups = [...new Set(choices.map(({ group }) => group))];

  function itemsOf(group: string | undefined): ReactNode[] {
    return choices.map((choice, index) => {
      const { name, summary, icon, badge, onDragStart } = choice;
      if (choice.group !== group) return null;
      // Names can repeat, and cmdk tells its items apart by their values.
      const value = `${index} ${name}`;
      return (
        <Command.Item
          key={value}
          value={value}
          draggable={onDragStart !== undefined}
          className="flex cursor-pointer items-center gap-3 rounded-md px-2 py-1.5 aria-selected:bg-hover"
          onSelect={() => onChoose(choice)}
          onDragStart={onDragStart}
        >
          {icon}
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">{name}</p>
            {summary && <p className="text-xs text-muted">{summary}</p>}
          </div>
          {badge}
        </Command.Item>
      );
    });
  }

  return (
    <Command
      label="Search"
      loop
      shouldFilter={false}
      vimBindings={false}
      className="flex min-h-0 flex-col gap-2 outline-none"
    >
      <Command.Input
        autoFocus
        placeholder={placeholder}
        className="control shrink-0"
        value={query}
        onValueChange={setQuery}
      />
      {choices.length === 0 && <p className="py-6 text-center text-muted">Nothing matches. Try other words.</p>}
      <Command.List key={query} className="-mx-2 scroll-py-8 overflow-y-auto outline-none">
        {groups.map((group = "") => (
          <Command.Group
            key={group}
            value={group}
            heading={group && <p className="eyebrow px-2 pt-2 pb-0.5">{group}</p>}
          >
            {itemsOf(group || undefined)}
          </Command.Group>
        ))}
      </Command.List>
    </Command>
  );
}
