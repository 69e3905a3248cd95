import { KeyRound, Plus } from "lucide-react";
import type { ReactNode } from "react";
import type { SearchResultEvent } from "../../lib/draft/stages.ts";
import { notifyError } from "../store/notice.ts";
import { openProject } from "../store/view.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { closeDraft, type Purpose, updateDraft } from "./drafting.ts";
import { editOwnKey } from "./own-key.ts";

async function addOperation(name: string, purpose: Purpose): Promise<void> {
  const [{ openBlank }, { addOperationStep }] = await Promise.all([
    import("../files/open.ts"),
    import("../store/steps.ts"),
  ]);
  if (purpose === "new") {
    openBlank();
    // The result goes along to the editor, for the next operation.
    updateDraft(() => ({ purpose: "change" }));
  }
  addOperationStep(name);
}

function Found({ name, summary, children }: { name: string; summary: string; children?: ReactNode }): ReactNode {
  return (
    <li className="flex min-h-7 items-center gap-3">
      <code className="shrink-0 sm:min-w-52 text-xs font-medium">{name}</code>
      <span title={summary} className="flex-1 truncate text-muted">
        {summary}
      </span>
      {children}
    </li>
  );
}

export function SearchResult({ result, purpose }: { result: SearchResultEvent; purpose: Purpose }): ReactNode {
  const { example, text, operations, events, howToAddModel } = result;
  return (
    <section aria-label="Search result" className="flex flex-col gap-3">
      <div className="flex items-start gap-3 pr-2">
        <p className="flex-1 wrap-anywhere text-muted">No model is configured. {howToAddModel}</p>
        <Button icon={KeyRound} onClick={editOwnKey}>
          Use your own key
        </Button>
      </div>
      <div className="flex items-center gap-3 rounded-md bg-page py-2 pr-2 pl-3">
        <p className="flex-1">
          <span className="text-muted">Nearest example:</span> <span className="font-medium">{example}</span>
        </p>
        <Button
          onClick={() => {
            closeDraft();
            openProject(text);
          }}
        >
          Open the example
        </Button>
      </div>
      <div>
        <h3 className="eyebrow">Operations that fit</h3>
        {operations.length === 0 && <p className="text-muted">None matched. Try other words.</p>}
        <ul>
          {operations.map(({ name, summary }) => (
            <Found key={name} name={name} summary={summary}>
              <IconButton
                small
                icon={Plus}
                label={`Add ${name} as a step`}
                onClick={() => addOperation(name, purpose).catch(notifyError)}
              />
            </Found>
          ))}
        </ul>
      </div>
      {events.length > 0 && (
        <div>
          <h3 className="eyebrow">Events that could start it</h3>
          <ul>
            {events.map(({ name, summary }) => (
              <Found key={name} name={name} summary={summary} />
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
