import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./button.tsx";

interface DialogProps {
  title: string;
  onClose(): void;
  children: ReactNode;
}

/** Modal for as long as it is mounted. The browser traps the focus, and gives it back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector("input")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={onClose}
      className="card nokey mx-auto mt-[12vh] max-h-[76vh] w-150 max-w-[92vw] flex-col text-ink shadow-float backdrop:bg-[#0b0e14]/50 open:flex"
    >
      <header className="flex items-center justify-between py-3 pr-3 pl-5">
        <h2 id={titleId} className="text-base font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </header>
      <div className="flex min-h-0 flex-col gap-3 overflow-y-auto px-5 pt-0.5 pb-5">{children}</div>
    </dialog>
  );
}
