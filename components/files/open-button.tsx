import { FolderOpen } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useCommands } from "../store/commands.ts";
import { withActions } from "../store/on-demand.ts";
import { Button } from "../ui/button.tsx";

export function OpenButton(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const choose = (): void => input.current?.click();
  useCommands(() => [{ title: "Open a file…", group: "Project", icon: FolderOpen, keys: "mod+o", run: choose }]);
  return (
    <>
      <Button
        look="quiet"
        icon={FolderOpen}
        title="Open a project or a downloaded zip, or import mcpGenerator, workflow DSL or mcpgen files"
        onClick={choose}
      >
        Open
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept=".yaml,.yml,.json,.zip,.dsl,.txt"
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          withActions(({ openFiles }) => openFiles(files));
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
