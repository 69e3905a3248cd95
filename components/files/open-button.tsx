import { FolderOpen } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { withActions } from "../store/on-demand.ts";
import { Button } from "../ui/button.tsx";

export function OpenButton({ look }: { look: "outline" | "quiet" }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        look={look}
        icon={FolderOpen}
        title="Open a YAML or JSON project, or a downloaded zip"
        onClick={() => input.current?.click()}
      >
        Open
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        accept=".yaml,.yml,.json,.zip"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) withActions(({ openFile }) => openFile(file));
          // Otherwise choosing the same file again would be no change.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
