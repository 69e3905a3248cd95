import { Pin, PinOff } from "lucide-react";
import type { ReactNode } from "react";
import { pin } from "./bench.ts";
import { JsonInput } from "./json-input.tsx";
import type { Outside } from "./protocol.ts";

const WORDS: Partial<Record<Outside["type"], [offer: string, label: string]>> = {
  sampling: ["Choose what the model answers", "The model's answer"],
  elicitation: ["Pin the answer", "Pinned answer (null declines)"],
  handler: ["Pin what the handler returns", "The handler's result"],
};

interface PinEditorProps {
  workflow: string;
  step: string;
  outside?: Outside;
  pinned: unknown;
  /** What a new pin holds. */
  known: unknown;
}

export function PinEditor({ workflow, step, outside, pinned, known }: PinEditorProps): ReactNode {
  const [offer, label] = (outside && WORDS[outside.type]) ?? ["Pin this result", "Pinned result"];
  const isPinned = pinned !== undefined;
  const Icon = isPinned ? PinOff : Pin;
  return (
    <>
      <button
        type="button"
        title="Later runs use a pinned result, and do not carry the step out"
        className="link flex items-center gap-1 self-start text-xs"
        onClick={() => pin(workflow, step, isPinned ? undefined : (known ?? null))}
      >
        <Icon size={12} />
        {isPinned ? "Unpin" : offer}
      </button>
      {isPinned && (
        <JsonInput
          label={label}
          isText={outside?.isText}
          value={pinned}
          onChange={(value) => pin(workflow, step, value)}
        />
      )}
    </>
  );
}
