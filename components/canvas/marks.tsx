import { Check, CircleDashed, Diff, Hourglass, LoaderCircle, type LucideIcon, Minus, Pin, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { SeverityIcon } from "../problems/problem-text.tsx";
import type { Change } from "../store/proposal.ts";
import type { RunMark } from "../store/run-marks.ts";
import type { ProblemData } from "./nodes.ts";

const CHIP = "card flex h-5 items-center gap-1 rounded-full px-1.5 text-[11px] font-medium whitespace-nowrap";
const PROBLEM_BORDERS = { error: "border-danger", warning: "border-warning" };

const LOOKS: Record<Required<RunMark>["status"] | Change, { icon: LucideIcon; text: string; card: string }> = {
  running: { icon: LoaderCircle, text: "text-accent motion-safe:[&>svg]:animate-spin", card: "border-accent" },
  waiting: { icon: Hourglass, text: "text-violet", card: "border-violet" },
  ok: { icon: Check, text: "text-success", card: "border-success" },
  error: { icon: X, text: "text-danger", card: "border-danger" },
  skipped: { icon: CircleDashed, text: "text-muted", card: "border-dashed border-edge bg-page" },
  added: { icon: Plus, text: "text-success", card: "border-success" },
  changed: { icon: Diff, text: "text-warning", card: "border-warning" },
  removed: { icon: Minus, text: "text-danger", card: "border-dashed border-danger bg-page [&_p]:line-through" },
};

export interface MarksProps extends ProblemData {
  run?: RunMark;
  change?: Change;
}

/** The border of a node: a problem matters more than what the last run did. */
export function cardLook({ severity, run, change }: MarksProps, selected: boolean): string {
  const state = change ?? run?.status;
  const border =
    state && severity !== "error" ? LOOKS[state].card : severity ? PROBLEM_BORDERS[severity] : "border-edge/45";
  return `${border} ${selected ? "outline-2 outline-offset-1 outline-accent" : ""}`;
}

function timeOf(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

/** The chips on a node's top edge. */
export function Marks({ severity, problemCount, problemText, run, change }: MarksProps): ReactNode {
  const state = change ?? run?.status;
  if (!state && !severity && !run?.pinned) return null;
  const look = state && LOOKS[state];
  const words = [state, run?.note ?? (run?.ms !== undefined && timeOf(run.ms)), run?.madeUp && "made up"];
  return (
    <div className="absolute inset-x-2.5 -top-3 flex gap-1">
      {look && (
        <span className={`${CHIP} border-current ${look.text}`}>
          <look.icon size={11} strokeWidth={2.5} />
          {words.filter(Boolean).join(" · ")}
        </span>
      )}
      {run?.pinned && (
        <span className={`${CHIP} border-current text-violet`}>
          <Pin size={11} /> pinned
        </span>
      )}
      {severity && (
        <span title={problemText} className={`${CHIP} ml-auto ${PROBLEM_BORDERS[severity]}`}>
          <SeverityIcon severity={severity} />
          {problemCount}
        </span>
      )}
    </div>
  );
}
