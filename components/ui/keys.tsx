import type { ReactNode } from "react";

/** A command's shortcut, as this system names it. Of several, a Mac shows the last, since it may lack the others' keys. */
export function Keys({ keys }: { keys: string }): ReactNode {
  const isMac = /Mac|iP/.test(navigator.platform);
  const shortcut = keys.split(", ").at(isMac ? -1 : 0) ?? "";
  const names = shortcut.replace("mod", isMac ? "⌘" : "ctrl").split("+");
  return (
    <kbd className="shrink-0 rounded border border-line px-1 font-sans text-[11px]/4 font-normal text-muted capitalize">
      {names.join(" ")}
    </kbd>
  );
}
