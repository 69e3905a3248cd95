import { Check, Copy } from "lucide-react";
import { type ReactNode, useState } from "react";
import { notifyError } from "../store/notice.ts";
import { IconButton } from "./button.tsx";

/** Text to take elsewhere, with a button that copies it. */
export function Snippet({ name, text }: { name: string; text: string }): ReactNode {
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  }

  return (
    <div className="mt-1.5 flex items-start rounded-md bg-page p-1">
      <pre className="min-w-0 flex-1 px-2 py-0.5 text-xs/5 wrap-anywhere whitespace-pre-wrap">{text}</pre>
      <IconButton
        small
        icon={copied === text ? Check : Copy}
        label={`Copy ${name}`}
        onClick={() => copy().catch(notifyError)}
      />
    </div>
  );
}
