import type { LucideIcon } from "lucide-react";
import { useEffect, useRef } from "react";

/** In the order of the command palette. Those of "Selection" are also in the canvas's context menu. */
export const COMMAND_GROUPS = ["Selection", "Add", "Try", "Edit", "View", "Project", "Go to"] as const;

export interface Command {
  /** Unique in its group. */
  title: string;
  group: (typeof COMMAND_GROUPS)[number];
  icon: LucideIcon;
  /** Such as `f8` or `delete, mod+backspace`. Those of "Selection" and plain letters work only on the canvas. */
  keys?: string;
  /** The keys are only shown, since another listener answers them. */
  isBound?: boolean;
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
