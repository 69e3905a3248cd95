import { KeyRound, Sparkles, Square } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { KEY_PROVIDERS } from "../../lib/llm/own-key.ts";
import { useCommands } from "../store/commands.ts";
import { Button } from "../ui/button.tsx";
import { discardDraft, type Purpose, startDraft, useDrafting } from "./drafting.ts";
import { editOwnKey, useOwnKey } from "./own-key.ts";
import { OwnKeyDialog } from "./own-key-dialog.tsx";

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
  const { prompt, draft } = useDrafting();
  const { ownKey, isEditing } = useOwnKey();
  const running = draft?.purpose === purpose && !draft.outcome;
  const input = useRef<HTMLTextAreaElement>(null);
  const { label, placeholder, action, form, box } = VARIANTS[purpose];
  const ready = prompt.trim() !== "" && !running;
  useCommands(() => [
    { title: label, group: "Edit", icon: Sparkles, run: () => input.current?.focus() },
    { title: "Draft with your own key", group: "Project", icon: KeyRound, run: editOwnKey },
  ]);
  return (
    <>
      <form
        data-own-undo
        className={`card flex gap-2 focus-within:border-accent ${form}`}
        onSubmit={(event) => {
          event.preventDefault();
          if (ready) void startDraft(purpose, prompt);
        }}
      >
        <textarea
          ref={input}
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
        <div className="flex shrink-0 gap-1">
          <Button look="quiet" icon={KeyRound} onClick={editOwnKey}>
            {ownKey ? `Your ${KEY_PROVIDERS[ownKey.provider]} key` : "Own key"}
          </Button>
          {/* The keys keep the click that cancels from landing on a submit button. */}
          {running ? (
            <Button key="cancel" icon={Square} onClick={discardDraft}>
              Cancel
            </Button>
          ) : (
            <Button key="submit" look="primary" type="submit" icon={Sparkles} disabled={!ready}>
              {action}
            </Button>
          )}
        </div>
      </form>
      {isEditing && <OwnKeyDialog />}
    </>
  );
}
