import { ArrowLeftRight } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import type { Selection } from "../../lib/draft/selection.ts";
import { swapOperation } from "../../lib/draft/swap.ts";
import { IconButton } from "../ui/button.tsx";

const OperationPicker = dynamic(async () => (await import("../pickers/operation-picker.tsx")).OperationPicker, {
  loading: () => null,
});

export function ChosenOperations({
  selection,
  onRedo,
}: {
  selection: Selection;
  onRedo(selection: Selection): void;
}): ReactNode {
  const [swapped, setSwapped] = useState<string>();
  if (selection.operations.length === 0) return null;
  return (
    <div className="min-w-0 flex-1 basis-72">
      <h3 className="eyebrow">Chosen operations</h3>
      <ul aria-label="Chosen operations">
        {selection.operations.map(({ name, reason }) => (
          <li key={name} className="flex items-start gap-2">
            <IconButton small icon={ArrowLeftRight} label={`Swap ${name}`} onClick={() => setSwapped(name)} />
            <p className="min-w-0 pt-0.5 wrap-anywhere">
              <code className="mr-1 text-xs font-medium">{name}</code> <span className="text-muted">{reason}</span>
            </p>
          </li>
        ))}
      </ul>
      {swapped && (
        <OperationPicker
          onPick={(name) => name !== swapped && onRedo(swapOperation(selection, swapped, name))}
          onClose={() => setSwapped(undefined)}
        />
      )}
    </div>
  );
}
