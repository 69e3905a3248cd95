import { defaultFilter } from "cmdk";
import type { ReactNode } from "react";
import type { Choice } from "../pickers/choices.tsx";
import { Picker } from "../pickers/picker.tsx";
import { COMMAND_GROUPS, currentCommands } from "../store/commands.ts";
import { Keys } from "../ui/keys.tsx";

const SHOWN = 80;

function find(query: string): Choice[] {
  return currentCommands()
    .map((command) => ({ command, score: query ? defaultFilter(command.title, query) : 1 }))
    .filter(({ score }) => score > 0.01)
    .sort(
      (a, b) => b.score - a.score || COMMAND_GROUPS.indexOf(a.command.group) - COMMAND_GROUPS.indexOf(b.command.group),
    )
    .slice(0, SHOWN)
    .map(({ command: { title, group, icon: Icon, keys, run } }) => ({
      name: title,
      group: query ? undefined : group,
      icon: <Icon size={15} className="shrink-0 text-muted" />,
      badge: keys && <Keys keys={keys} />,
      choose: run,
    }));
}

export function CommandPalette({ onClose }: { onClose(): void }): ReactNode {
  return <Picker title="Commands" placeholder="Search commands, steps and projects" find={find} onClose={onClose} />;
}
