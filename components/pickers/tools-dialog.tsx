import { Square, SquareCheck, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { notifyError } from "../store/notice.ts";
import { addOperationTools } from "../store/operation-tools.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { type Choice, Choices } from "./choices.tsx";
import { operationChoices } from "./operation-picker.tsx";

/** For a plain wrapper: each chosen operation becomes a workflow of one step, with the operation's own fields. */
export function ToolsDialog({ onClose }: { onClose(): void }): ReactNode {
  const [names, setNames] = useState<string[]>([]);
  const toggle = (name: string): void =>
    setNames(names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);

  function find(query: string): Choice[] {
    return operationChoices(query, toggle).map((choice) => ({
      ...choice,
      icon: names.includes(choice.name) ? (
        <SquareCheck role="img" aria-label="chosen" size={16} className="shrink-0 text-accent" />
      ) : (
        <Square size={16} className="shrink-0 text-edge" />
      ),
    }));
  }

  function add(): void {
    onClose();
    addOperationTools(names).catch(notifyError);
  }

  return (
    <Dialog title="One tool for each operation" onClose={onClose}>
      <Choices placeholder="Search by what it does, such as “archive a channel”" find={find} />
      <div className="flex shrink-0 items-end gap-3 border-t border-line pt-3">
        <ul aria-label="Chosen operations" className="flex max-h-24 flex-1 flex-wrap gap-1 overflow-y-auto">
          {names.map((name) => (
            <li key={name} className="flex items-center rounded-md bg-page pl-2 font-mono text-xs">
              {name}
              <IconButton small icon={X} label={`Remove ${name}`} onClick={() => toggle(name)} />
            </li>
          ))}
        </ul>
        <Button look="primary" disabled={names.length === 0} onClick={add}>
          {names.length === 1 ? "Add 1 tool" : `Add ${names.length} tools`}
        </Button>
      </div>
    </Dialog>
  );
}
