import { type ComponentProps, type KeyboardEvent, useEffect, useId, useState } from "react";

interface ActiveOption {
  /** Gives true when the key was one of the list's. */
  onKeyDown(event: KeyboardEvent): boolean;
  reset(): void;
  inputProps: Pick<ComponentProps<"input">, "aria-controls" | "aria-activedescendant" | "aria-autocomplete">;
  listProps: ComponentProps<"div">;
  optionProps(index: number): ComponentProps<"div">;
}

/** A list of options that is worked from a text box, which keeps the focus throughout. */
export function useActiveOption<Option>(options: Option[], pick: (option: Option) => void): ActiveOption {
  const id = useId();
  const [wanted, setWanted] = useState(0);
  const active = Math.min(wanted, options.length - 1);
  const activeId = active < 0 ? undefined : `${id}-${active}`;
  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  function pickAt(index: number): void {
    const option = options[index];
    if (option !== undefined) pick(option);
  }

  return {
    onKeyDown(event) {
      if (active < 0 || event.nativeEvent.isComposing) return false;
      if (event.key === "ArrowDown") setWanted((active + 1) % options.length);
      else if (event.key === "ArrowUp") setWanted((active + options.length - 1) % options.length);
      else if (event.key === "Enter") pickAt(active);
      else return false;
      event.preventDefault();
      return true;
    },
    reset: () => setWanted(0),
    inputProps: { "aria-controls": activeId && id, "aria-activedescendant": activeId, "aria-autocomplete": "list" },
    listProps: { id, role: "listbox", tabIndex: -1, onMouseDown: (event) => event.preventDefault() },
    optionProps: (index) => ({
      id: `${id}-${index}`,
      role: "option",
      "aria-selected": index === active,
      onMouseMove: () => setWanted(index),
      onClick: () => pickAt(index),
    }),
  };
}
