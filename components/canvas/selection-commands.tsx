import {
  BetweenVerticalStart,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Link2,
  Plus,
  Scissors,
  SquareDashed,
  Trash2,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { StepIcon } from "../inspector/steps/step-icon.tsx";
import { Picker } from "../pickers/picker.tsx";
import { type Command, useCommands } from "../store/commands.ts";
import type { OpenWorkflow } from "../store/document.ts";
import { notifyError } from "../store/notice.ts";
import { show, useView } from "../store/view.ts";
import { copyOf, paste } from "./clipboard.ts";
import { connectSteps, deleteElements } from "./gestures.ts";
import { linkOfId } from "./graph.ts";
import { afterStep, onLink, type Side } from "./placement.ts";
import { useClipboard } from "./use-clipboard.ts";

interface Start {
  from: string;
  side?: Side;
}

/** Opens the palette: for the selected link, or after the selected step. */
export function startAdding({ workflow }: OpenWorkflow): void {
  const { selectedIds, selectedLinks } = useView.getState();
  const step = workflow.steps.find(({ id }) => selectedIds.length === 1 && id === selectedIds[0]);
  const [link] = selectedLinks.map(linkOfId);
  show({ adding: step ? afterStep(step) : link ? onLink(link) : {} });
}

function commandsOn(open: OpenWorkflow, startLink: (start: Start) => void): (Omit<Command, "group"> | false)[] {
  const { selectedIds, selectedLinks } = useView.getState();
  const selection = new Set(selectedIds);
  const steps = open.workflow.steps.filter(({ id }) => selection.has(id));
  const ids = steps.map(({ id }) => id);
  const hasSteps = ids.length > 0;
  const inserts = selectedLinks.length > 0 && ids.length !== 1;
  const copy = async (): Promise<void> => navigator.clipboard.writeText(copyOf(open, ids) ?? "");
  const cut = (): Promise<void> => copy().then(() => deleteElements(open, ids, []));
  const take = async (): Promise<void> => paste(open, await navigator.clipboard.readText());
  const orTell = (act: () => Promise<void>) => (): void => void act().catch(notifyError);
  const linking =
    steps.length > 1
      ? []
      : steps.flatMap(({ id, type }) =>
          (type === "conditional" ? (["then", "else"] as const) : [undefined]).map((side) => ({
            title: side ? `Link its ${side} side to…` : "Link it to a later step…",
            icon: Link2,
            run: () => startLink({ from: id, side }),
          })),
        );
  return [
    {
      title: inserts ? "Insert a step…" : "Add a step…",
      icon: inserts ? BetweenVerticalStart : Plus,
      keys: "a",
      run: () => startAdding(open),
    },
    ...linking,
    hasSteps && { title: "Duplicate", icon: CopyPlus, keys: "mod+d", run: () => paste(open, copyOf(open, ids) ?? "") },
    hasSteps && { title: "Copy", icon: Copy, keys: "mod+c", isBound: true, run: orTell(copy) },
    hasSteps && { title: "Cut", icon: Scissors, keys: "mod+x", isBound: true, run: orTell(cut) },
    { title: "Paste", icon: ClipboardPaste, keys: "mod+v", isBound: true, run: orTell(take) },
    {
      title: "Select all",
      icon: SquareDashed,
      keys: "mod+a",
      run: () => show({ selectedIds: open.workflow.steps.map(({ id }) => id) }),
    },
    selectedIds.length + selectedLinks.length > 0 && {
      title: "Delete",
      icon: Trash2,
      // Never Backspace alone, which may be meant for a field that has just lost the focus.
      keys: "delete, mod+backspace",
      run: () => deleteElements(open, selectedIds, selectedLinks.map(linkOfId)),
    },
  ];
}

/** What the keys, the command palette and the context menu can do with the selection. */
export function SelectionCommands({ open }: { open: OpenWorkflow }): ReactNode {
  const [start, setStart] = useState<Start>();
  useClipboard();
  useCommands(() => commandsOn(open, setStart).map((command) => command && { ...command, group: "Selection" }));
  if (!start) return null;
  return (
    <Picker
      title={`What runs after ${start.from}?`}
      placeholder="Search the steps"
      onClose={() => setStart(undefined)}
      find={(query) =>
        open.workflow.steps
          .filter(
            ({ id, label = "" }) => id !== start.from && `${id} ${label}`.toLowerCase().includes(query.toLowerCase()),
          )
          .map(({ id, type, label }) => ({
            name: id,
            summary: label,
            icon: <StepIcon small type={type} />,
            choose: () => connectSteps(open, start.from, id, start.side),
          }))
      }
    />
  );
}
