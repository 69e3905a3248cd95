import { Circle, CircleCheck, CircleMinus, CirclePause, CircleX, Flag, LogIn, Pin } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { StepPlan } from "../../lib/engine/plan.ts";
import { type RunMark, useRunMarks } from "../store/run-marks.ts";
import { show } from "../store/view.ts";
import { Spinner } from "../ui/button.tsx";
import { type Bench, changeBench } from "./bench.ts";

const ICONS: Record<NonNullable<RunMark["status"]> | "not run", ReactNode> = {
  "not run": <Circle size={15} className="text-edge" />,
  running: <Spinner />,
  waiting: <CirclePause size={15} className="text-warning" />,
  ok: <CircleCheck size={15} className="text-success" />,
  error: <CircleX size={15} className="text-danger" />,
  skipped: <CircleMinus size={15} className="text-edge" />,
};

export const timeOf = (ms: number): string =>
  ms < 1000 ? `${Math.round(ms) || "<1"} ms` : `${(ms / 1000).toFixed(1)} s`;

interface StepListProps {
  workflow: string;
  steps: StepPlan[];
  /** A step, or else a page. */
  current: StepPlan | Bench["page"];
}

export function StepList({ workflow, steps, current }: StepListProps): ReactNode {
  const marks = useRunMarks((state) => state.marks.get(workflow));
  function showPage(page: Bench["page"]): void {
    show({ selectedIds: [] });
    changeBench(workflow, { page });
  }
  return (
    <nav aria-label="Steps of the run" className="flex w-[24%] min-w-44 shrink-0 flex-col border-r border-line p-1.5">
      <Row current={current === "start"} onClick={() => showPage("start")}>
        <LogIn size={15} /> Start
      </Row>
      <div className="min-h-0 overflow-y-auto">
        {steps.map((step) => {
          const { status = "not run", ms, note, pinned } = marks?.get(step.id) ?? {};
          return (
            <Row key={step.id} current={step === current} onClick={() => show({ selectedIds: [step.id] })}>
              <span role="img" aria-label={status}>
                {ICONS[status]}
              </span>
              <span className="flex-1 truncate">{step.label ?? step.id}</span>
              {pinned && <Pin size={12} aria-label="pinned" className="shrink-0 text-violet" />}
              <span className="shrink-0 text-xs text-muted tabular-nums">
                {note ?? (ms !== undefined && timeOf(ms))}
              </span>
            </Row>
          );
        })}
      </div>
      <Row current={current === "result"} onClick={() => showPage("result")}>
        <Flag size={15} /> Result
      </Row>
    </nav>
  );
}

function Row({ current, onClick, children }: { current: boolean; onClick(): void; children: ReactNode }): ReactNode {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (current) ref.current?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <button
      ref={ref}
      type="button"
      aria-current={current}
      className={`flex h-6.5 w-full shrink-0 items-center gap-2 rounded px-1.5 text-left -outline-offset-2 ${current ? "bg-hover font-medium" : "hover:bg-hover"}`}
      onClick={onClick}
    >
      {children}
    </button>
  );
}
