import { FileCode2, FilePlus2, Search, Wrench } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect } from "react";
import { glimpse } from "../start/glimpse.ts";
import { type Command, useCommands } from "../store/commands.ts";
import { notifyError } from "../store/notice.ts";
import { withActions } from "../store/on-demand.ts";
import { openById } from "../store/projects.ts";
import { shelvedProjects } from "../store/shelf.ts";
import { Button } from "../ui/button.tsx";
import { Keys } from "../ui/keys.tsx";
import { CommandPalette } from "./command-palette.tsx";
import { showDialog, useDialog } from "./dialogs.ts";
import { startShortcuts } from "./shortcuts.ts";

const ToolsDialog = dynamic(async () => (await import("../pickers/tools-dialog.tsx")).ToolsDialog, {
  loading: () => null,
});

function projectCommands(): Command[] {
  return shelvedProjects().flatMap(({ id, text }) => {
    const run = (): void => void openById(id).catch(notifyError);
    return text === undefined ? [] : { title: `Project ${glimpse(text).name}`, group: "Go to", icon: FileCode2, run };
  });
}

export function CommandsButton(): ReactNode {
  return (
    <Button look="quiet" icon={Search} title="Commands" onClick={() => showDialog("commands")}>
      <span className="sr-only">Commands</span>
      <Keys keys="mod+k" />
    </Button>
  );
}

/** The shortcuts, the command palette, and the commands that apply on every screen. */
export function Commands(): ReactNode {
  const { dialog } = useDialog();
  const close = (): void => showDialog(undefined);
  useEffect(startShortcuts, []);
  useCommands(() => [
    !dialog && { title: "Commands", group: "View", icon: Search, keys: "mod+k", run: () => showDialog("commands") },
    { title: "One tool for each operation…", group: "Add", icon: Wrench, run: () => showDialog("tools") },
    { title: "New project", group: "Project", icon: FilePlus2, run: () => withActions(({ openBlank }) => openBlank()) },
    ...(dialog ? projectCommands() : []),
  ]);
  if (dialog === "tools") return <ToolsDialog onClose={close} />;
  return dialog === "commands" && <CommandPalette onClose={close} />;
}
