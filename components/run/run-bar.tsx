import { BookmarkPlus, Play, Square, X } from "lucide-react";
import type { ReactNode } from "react";
import type { OpenWorkflow } from "../store/document.ts";
import { appendAt } from "../store/edit.ts";
import { offerUndo, show } from "../store/view.ts";
import { Badge, type Tone } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { setTarget, useBenches } from "./bench.ts";
import { isRunning, type Progress } from "./progress.ts";
import { stop } from "./start.ts";
import { timeOf } from "./step-list.tsx";

const ENDINGS = {
  ok: ["success", "Ended ok"],
  partial: ["warning", "Ended with errors"],
  declined: ["warning", "Declined"],
  waiting: ["warning", "Waiting"],
  filtered: ["warning", "Filtered out"],
  broke: ["danger", "Did not run"],
  failed: ["danger", "Failed"],
} satisfies Record<string, [Tone, string]>;

/** @param form The id of the form that Run sends, so that a field at fault stops it. */
export function RunBar({ open, run, form }: { open: OpenWorkflow; run?: Progress; form: string }): ReactNode {
  const target = useBenches((state) => state.target);
  const busy = isRunning(run);
  return (
    <div className="flex h-11 shrink-0 items-center gap-2 border-b border-line px-2">
      <Button icon={busy ? Square : Play} {...(busy ? { onClick: stop } : { look: "primary", type: "submit", form })}>
        {busy ? "Stop" : "Run"}
      </Button>
      <div className="w-44 shrink-0">
        <select
          aria-label="Workspace"
          className={`control ${target === "live" ? "font-medium text-danger" : ""}`}
          value={target}
          disabled={busy}
          onChange={(event) => setTarget(event.target.value === "live" ? "live" : "practice")}
        >
          <option value="practice">Practice workspace</option>
          <option value="live">Live workspace</option>
        </select>
      </div>
      <p role="status" className="flex min-w-0 flex-1 items-center gap-1.5 truncate text-xs text-muted">
        {run && <Status run={run} />}
      </p>
      {run?.ending && <KeepButton open={open} run={run} />}
      <IconButton icon={X} label="Close the test run" onClick={() => show({ dock: "prompt" })} />
    </div>
  );
}

function Status({ run }: { run: Progress }): ReactNode {
  if (isRunning(run)) return run.asks.size > 0 ? <Badge tone="warning">Waiting for you</Badge> : "Running…";
  const { ending } = run;
  const [tone, words] =
    ending && !ending.isFiltered ? ENDINGS[ending.result.status] : ENDINGS[ending ? "filtered" : "broke"];
  // The details may be those of another step.
  const fault = run.failure ?? ending?.result.errors?.[0]?.message;
  const facts = [ending && `in ${timeOf(ending.ms)}`, run.upTo && `up to ${run.upTo}`, run.isLive && "live"];
  return (
    <>
      <Badge tone={tone}>{words}</Badge>
      <span className="truncate" title={fault}>
        {fault?.replaceAll("`", "") ?? facts.filter(Boolean).join(", ")}
      </span>
    </>
  );
}

function KeepButton({ open: { workflow, workflowIndex }, run }: { open: OpenWorkflow; run: Progress }): ReactNode {
  const example = run.ending?.example;
  const isKept = workflow.examples?.some((one) => JSON.stringify(one) === JSON.stringify(example));
  const title = example
    ? "An example becomes a test of the generated server"
    : "Only a whole practice run can be kept that did not fail, and that goes the same way without pins and earlier state";
  function keep(): void {
    appendAt(["workflows", workflowIndex, "examples"], workflow.examples, example);
    offerUndo("Kept the run as an example. It becomes a test of the generated server.");
  }
  return (
    <Button look="quiet" icon={BookmarkPlus} title={title} disabled={!example || isKept} onClick={keep}>
      {isKept ? "Kept as an example" : "Keep as an example"}
    </Button>
  );
}
