import { Sparkles, Square } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/button.tsx";
import { cancelDraft, type Purpose, startDraft, useDrafting } from "./drafting.ts";

const VARIANTS = {
  new: {
    label: "Describe the job",
    placeholder: "When someone joins, add them to the channels for their role and welcome them…",
    action: "Draft workflow",
    form: "flex-col items-end p-3",
    box: "min-h-14 px-1 text-[15px]/6",
  },
  change: {
    label: "Describe a change",
    placeholder: "Describe a change to this project…",
    action: "Change",
    form: "items-end p-1",
    box: "px-2 py-1.5",
  },
};

export function PromptBox({ purpose }: { purpose: Purpose }): ReactNode {
  const { prompt, running } = useDrafting();
  const { label, placeholder, action, form, box } = VARIANTS[purpose];
  const ready = prompt.trim() !== "" && !running;
  return (
    <form
      data-own-undo
      className={`card flex gap-2 focus-within:border-accent ${form}`}
      onSubmit={(event) => {
        event.preventDefault();
        if (ready) void startDraft(purpose);
      }}
    >
      <textarea
        aria-label={label}
        placeholder={placeholder}
        rows={1}
        value={prompt}
        readOnly={running}
        className={`field-sizing-content max-h-40 w-full resize-none outline-none ${box}`}
        onChange={(event) => useDrafting.setState({ prompt: event.target.value })}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {/* The keys keep the click that cancels from landing on a submit button. */}
      {running ? (
        <Button key="cancel" icon={Square} onClick={cancelDraft}>
          Cancel
        </Button>
      ) : (
        <Button key="submit" look="primary" type="submit" icon={Sparkles} disabled={!ready}>
          {action}
        </Button>
      )}
    </form>
  );
}
