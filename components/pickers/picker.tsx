import type { ReactNode } from "react";
import { flushSync } from "react-dom";
import { Dialog } from "../ui/dialog.tsx";
import { type Choice, Choices, type ChoicesProps } from "./choices.tsx";

interface PickerProps extends Omit<ChoicesProps, "onChoose"> {
  title: string;
  onClose(): void;
}

export function Picker({ title, onClose, ...rest }: PickerProps): ReactNode {
  function onChoose({ choose }: Choice): void {
    // The dialog gives the focus back as it closes, which must come before whatever the choice focuses.
    flushSync(onClose);
    choose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Choices {...rest} onChoose={onChoose} />
    </Dialog>
  );
}
