import { StepForward } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { StepPlan } from "../../lib/engine/plan.ts";
import { Badge } from "../ui/badge.tsx";
import { IconButton } from "../ui/button.tsx";
import { Data } from "./data.tsx";
import { PinEditor } from "./pin-editor.tsx";
import type { StepProgress } from "./progress.ts";
import type { Choices, Entry, Origin, Setup } from "./protocol.ts";
import { timeOf } from "./step-list.tsx";
import { tryWorkflow } from "./try-workflow.ts";

const ORIGINS: Record<Origin, string> = {
  pinned: "Pinned",
  example: "From an example",
  "made up": "Made up",
  schema: "Not modelled: made up from its response schema",
};

interface StepDetailProps {
  workflow: string;
  step: StepPlan;
  setup: Setup;
  pins: Choices["pins"];
  progress?: StepProgress;
}

export function StepDetail({ workflow, step, setup, pins, progress }: StepDetailProps): ReactNode {
  const { own, inner = [] } = progress ?? {};
  const [chosen, setChosen] = useState<string>();
  const parts = inner.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), "en", { numeric: true }));
  const items = parts.filter(({ within }) => within.length === 0);
  // A loop's own entry has no input and no request, so one of its items shows first.
  const first = items.find(({ status }) => status === "error") ?? items[0];
  const entry = chosen === undefined ? (first ?? own) : (parts.find((part) => nameOf(part) === chosen) ?? own);
  const id = entry && setup.outside.has(entry.step) ? entry.step : step.id;
  const outside = setup.outside.get(id);
  // In a loop, a result from outside is pinned for each item alike.
  const isOneResult = entry?.status === "ok" && !(entry === own && "forEach" in step);
  const known = outside ? (isOneResult ? entry.result : outside.sample) : own?.result;
  return (
    <>
      <div className="flex items-center gap-2">
        <h3 className="truncate font-semibold">{step.label ?? step.id}</h3>
        <span className="flex-1 text-xs whitespace-nowrap text-muted">
          {entry ? (entry.status === "skipped" ? "Skipped" : timeOf(entry.ms)) : "Not run"}
        </span>
        {parts.length > 0 && (
          <select
            aria-label="Part of the step"
            className="h-6 max-w-40 rounded border border-line pl-1.5 text-xs"
            value={entry && entry !== own ? nameOf(entry) : ""}
            onChange={({ target }) => setChosen(target.value)}
          >
            <option value="">Whole step</option>
            {parts.map((part) => (
              <option key={nameOf(part)} value={nameOf(part)}>
                {nameOf(part) + (part.status === "error" ? " (failed)" : "")}
              </option>
            ))}
          </select>
        )}
        <IconButton small icon={StepForward} label="Run up to this step" onClick={() => tryWorkflow(step.id)} />
      </div>
      <PinEditor key={id} workflow={workflow} step={id} outside={outside} pinned={pins.get(id)} known={known} />
      {entry?.errors.slice(0, 10).map(({ item, message }) => (
        <p key={`${item}${message}`} className="rounded-md bg-danger/10 px-2.5 py-1.5 text-danger wrap-anywhere">
          {message}
        </p>
      ))}
      <Data title="Input" value={entry?.input} />
      <Data title="Request" value={entry?.request} />
      <Data title="Output" value={entry?.status === "ok" ? entry.result : undefined}>
        {entry?.origin && (
          <Badge tone={entry.origin === "pinned" ? "violet" : "warning"}>{ORIGINS[entry.origin]}</Badge>
        )}
      </Data>
    </>
  );
}

function nameOf({ within, step, item }: Entry): string {
  return [...within, item === undefined ? step : `${step}[${item}]`].join(" › ");
}
