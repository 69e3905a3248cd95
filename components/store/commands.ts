import type { LucideIcon } from "lucide-react";
import { useEffect, useRef } from "react";

/** In the order of the command palette. Those of "Selection" are also in the canvas's context menu. */
export const COMMAND_GROUPS = ["Selection", "Add", "Try", "Edit", "View", "Project", "Go to"] as const;

export interface Command {
  /** Unique in its group. */
  title: string;
  group: (typeof COMMAND_GROUPS)[number];
  icon: LucideIcon;
  /** A shortcut, such as `mod+enter` or `shift+l`. One without `mod` does nothing while the user types text. */
  keys?: string;
  run(): void;
}

/** `false` stands for a command that does not apply now. */
type Source = () => (Command | false | undefined)[];

const sources = new Set<{ current: Source }>();

/** Offers commands while the component is mounted. `source` is asked when they are needed, so it costs no render. */
export function useCommands(source: Source): void {
  const latest = useRef(source);
  useEffect(() => {
    latest.current = source;
  });
  useEffect(() => {
    sources.add(latest);
    return () => void sources.delete(latest);
  }, []);
}

export function currentCommands(): Command[] {
  return [...sources].flatMap(({ current }) => current().flatMap((command) => command || []));
}
