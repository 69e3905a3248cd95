import { ArrowLeft, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Step } from "../../lib/project/schema.ts";
import { dragStep } from "../canvas/dropping.ts";
import type { Placement } from "../canvas/placement.ts";
import { TriggerIcon } from "../canvas/trigger-node.tsx";
import { showDialog } from "../commands/dialogs.ts";
import { kindOf, STEP_TYPES } from "../inspector/steps/kinds.ts";
import { StepIcon } from "../inspector/steps/step-icon.tsx";
import { insertStep, operationStep } from "../store/steps.ts";
import { TRIGGER_TYPES, triggerIndexOf, triggerKindOf } from "../store/triggers.ts";
import { show, useView } from "../store/view.ts";
import { addTrigger } from "../store/workflows.ts";
import { IconButton } from "../ui/button.tsx";
import { Prose } from "../ui/prose.tsx";
import { type Choice, Choices } from "./choices.tsx";
import { eventChoices } from "./event-picker.tsx";
import { operationChoices } from "./operation-picker.tsx";

type Page = "steps" | "operations" | "triggers" | "events";

const PAGES: Record<Page, { title: string; placeholder: string }> = {
  steps: { title: "Add a step", placeholder: "Search steps and operations" },
  operations: { title: "Choose an operation", placeholder: "Search, such as “archive a channel”" },
  triggers: { title: "Add a trigger", placeholder: "Search triggers and events" },
  events: { title: "Choose an event", placeholder: "Search, such as “user joins a room”" },
};

function placeInWords({ from, side, to }: Placement): string | undefined {
  const before = to && `before \`${to}\``;
  if (from === undefined || triggerIndexOf(from) !== undefined) return before && `It runs ${before}.`;
  const after = side ? `on the ${side} side of \`${from}\`` : `after \`${from}\``;
  return `It runs ${after}${before ? `, and ${before}` : ""}.`;
}

function choicesOf(page: Page, query: string, placement: Placement, turnTo: (page: Page) => void): Choice[] {
  const fits = (...words: string[]): boolean => words.join(" ").toLowerCase().includes(query.toLowerCase());
  const adding = (step: Step): Pick<Choice, "choose" | "onDragStart"> => ({
    choose: () => insertStep(step, placement),
    onDragStart: (event) => dragStep(event, step),
  });
  const operations = (): Choice[] =>
    operationChoices(query, () => {}).map((choice) => ({ ...choice, ...adding(operationStep(choice.name)) }));
  const events = (): Choice[] => eventChoices(query, (event) => addTrigger({ type: "event", event }));
  const under = (group: string, choices: Choice[]): Choice[] => choices.map((choice) => ({ ...choice, group }));

  if (page === "operations") return operations();
  if (page === "events") return events();
  if (page === "triggers") {
    const types = TRIGGER_TYPES.filter((type) => fits(triggerKindOf(type).title, type)).map((type): Choice => {
      const { title, summary, blank } = triggerKindOf(type);
      const choose = (): void => (type === "event" ? turnTo("events") : addTrigger(blank()));
      return { name: title, summary, icon: <TriggerIcon type={type} />, choose };
    });
    return [...types, ...(query ? under("Events", events()) : [])];
  }
  const types = STEP_TYPES.filter((type) => fits(kindOf(type).title, type)).map((type): Choice => {
    const { title, summary, blank } = kindOf(type);
    const leadsOn = type === "api_call" && { choose: () => turnTo("operations") };
    return { name: title, summary, icon: <StepIcon type={type} />, ...adding(blank), ...leadsOn };
  });
  return [...types, ...under(query ? "Rocket.Chat operations" : "Common operations", operations())];
}

function close(): void {
  const [id] = useView.getState().selectedIds;
  show({ adding: undefined, focus: id === undefined ? undefined : { id } });
}

/** Stands in the inspector's place, so that the whole canvas stays free to drop on. */
export function Palette({ placement }: { placement: Placement }): ReactNode {
  const first: Page = placement.isTrigger ? "triggers" : "steps";
  const [page, turnTo] = useState<Page>(first);
  const place = placeInWords(placement);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Escape from any of its controls closes it.
    <div className="flex min-h-0 flex-1 flex-col" onKeyDown={({ key }) => key === "Escape" && close()}>
      <div className="flex h-10 shrink-0 items-center gap-1 border-b border-line px-1.5">
        {page !== first && <IconButton icon={ArrowLeft} label="Back" onClick={() => turnTo(first)} />}
        <h2 className="flex-1 px-2.5 font-semibold">{PAGES[page].title}</h2>
        <IconButton icon={X} label="Close the palette" onClick={close} />
      </div>
      <div className="flex min-h-0 flex-1 flex-col gap-2 px-4 pt-3">
        {place && (
          <p className="flex gap-2 text-xs text-muted">
            <span className="min-w-0 flex-1 wrap-anywhere">
              <Prose text={place} />
            </span>
            <button type="button" className="link" onClick={() => show({ adding: { at: placement.at } })}>
              Leave it unlinked
            </button>
          </p>
        )}
        <Choices
          key={page}
          placeholder={PAGES[page].placeholder}
          find={(query) => choicesOf(page, query, placement, turnTo)}
        />
      </div>
      {first === "steps" && (
        <p className="flex shrink-0 justify-between gap-2 border-t border-line px-4 py-2 text-xs text-muted">
          Drag one onto a link to insert it.
          <button type="button" className="link" onClick={() => showDialog("tools")}>
            One tool for each…
          </button>
        </p>
      )}
    </div>
  );
}
