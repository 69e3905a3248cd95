import { type KeyboardEvent, type ReactNode, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { currentCommands } from "../store/commands.ts";
import { show } from "../store/view.ts";
import { Keys } from "../ui/keys.tsx";
import type { Point } from "./arrange.ts";

const SIZE = { width: 248, row: 30 };

const useMenu = create<{ at?: Point }>(() => ({}));

const close = (): void => useMenu.setState({ at: undefined });

/** Opens it for `selection`, once the components that offer commands have seen that. */
export function openMenu(
  event: Pick<MouseEvent, "preventDefault" | "clientX" | "clientY">,
  selection: Parameters<typeof show>[0],
): void {
  event.preventDefault();
  flushSync(() => show(selection));
  useMenu.setState({ at: { x: event.clientX, y: event.clientY } });
}

function onKeyDown({ key, currentTarget: menu }: KeyboardEvent<HTMLElement>): void {
  const items = [...menu.querySelectorAll("button")];
  const index = items.findIndex((item) => item.matches(":focus"));
  if (key === "Escape") close();
  else if (key === "ArrowDown") items[(index + 1) % items.length]?.focus();
  else if (key === "ArrowUp") items.at(Math.max(index, 0) - 1)?.focus();
}

function Menu({ x, y }: Point): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const commands = currentCommands().filter(({ group }) => group === "Selection");
  useEffect(() => ref.current?.focus(), []);
  const left = Math.min(x, innerWidth - SIZE.width - 8);
  const top = Math.max(8, Math.min(y, innerHeight - commands.length * SIZE.row - 18));
  return (
    <div
      ref={ref}
      role="menu"
      aria-label="Selection"
      tabIndex={-1}
      style={{ left, top, width: SIZE.width }}
      className="card nokey fixed z-40 p-1 shadow-float outline-none"
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      // Safari gives a clicked button no focus, so the menu would lose its own.
      onMouseDown={(event) => event.preventDefault()}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
    >
      {commands.map(({ title, icon: Icon, keys, run }) => (
        <button
          key={title}
          type="button"
          role="menuitem"
          style={{ height: SIZE.row }}
          className="flex w-full items-center gap-2.5 rounded-md px-2 text-left outline-none hover:bg-hover focus:bg-hover"
          onClick={() => {
            close();
            run();
          }}
        >
          <Icon size={14} className="shrink-0 text-muted" />
          <span className="flex-1 truncate">{title}</span>
          {keys && <Keys keys={keys} />}
        </button>
      ))}
    </div>
  );
}

export function ContextMenu(): ReactNode {
  const { at } = useMenu();
  return at && <Menu {...at} />;
}
