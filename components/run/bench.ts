import { create } from "zustand";
import { clearRunMarks, type RunMark, setRunMarks } from "../store/run-marks.ts";
import { useView } from "../store/view.ts";
import { useLastRun } from "./last-run.ts";
import { isRunning, type Progress, type StepProgress } from "./progress.ts";
import type { Choices, Memory, Prepared } from "./protocol.ts";

export type Target = "practice" | "live";

/** All that belongs to the test runs of one workflow. None of it is saved. */
export interface Bench {
  prepared?: Prepared;
  run?: Progress;
  /** Apart for each workspace, so that no practice data reaches the real one. */
  choices: Record<Target, Choices>;
  /** What the panel shows while no step is selected. */
  page: "start" | "result";
}

interface Benches {
  target: Target;
  /** By workflow name. */
  benches: Map<string, Bench>;
  /** Workflows can share their state, so it is the project's. */
  memory: Record<Target, Memory>;
}

const NO_CHOICES: Choices = { inputs: new Map(), pins: new Map(), env: {} };
const EMPTY: Bench = { choices: { practice: NO_CHOICES, live: NO_CHOICES }, page: "start" };

export const useBenches = create<Benches>(() => ({
  target: "practice",
  benches: new Map(),
  memory: { practice: [], live: [] },
}));

useView.subscribe(({ opened }, before) => {
  if (opened === before.opened) return;
  useBenches.setState(useBenches.getInitialState());
  useLastRun.setState(useLastRun.getInitialState());
  clearRunMarks();
});

export const benchOf = (workflow: string, { benches } = useBenches.getState()): Bench => benches.get(workflow) ?? EMPTY;

export function changeBench(workflow: string, change: Partial<Bench>): void {
  const bench = { ...benchOf(workflow), ...change };
  useBenches.setState(({ benches }) => ({ benches: new Map(benches).set(workflow, bench) }));
  if (change.run || change.choices) setRunMarks(workflow, marksOf(bench));
}

export function choose(workflow: string, change: (choices: Choices) => Partial<Choices>): void {
  const { target } = useBenches.getState();
  const { choices } = benchOf(workflow);
  changeBench(workflow, { choices: { ...choices, [target]: { ...choices[target], ...change(choices[target]) } } });
}

/** `undefined` unpins. */
export function pin(workflow: string, step: string, result: unknown): void {
  choose(workflow, (choices) => {
    const pins = new Map(choices.pins).set(step, result);
    if (result === undefined) pins.delete(step);
    return { pins };
  });
}

export function setTarget(target: Target): void {
  useBenches.setState({ target });
  for (const [workflow, bench] of useBenches.getState().benches) setRunMarks(workflow, marksOf(bench));
}

export function remember(target: Target, memory: Memory): void {
  useBenches.setState((state) => ({ memory: { ...state.memory, [target]: memory } }));
}

function marksOf({ run, choices }: Bench): Map<string, RunMark> {
  const marks = new Map<string, RunMark>();
  for (const [id, step] of run?.steps ?? []) if (run) marks.set(id, markOf(id, step, run));
  for (const id of choices[useBenches.getState().target].pins.keys()) marks.set(id, { ...marks.get(id), pinned: true });
  return marks;
}

function markOf(id: string, { own, items, itemsEnded, isMadeUp: madeUp }: StepProgress, run: Progress): RunMark {
  if (own) return { status: own.status, ms: own.status === "skipped" ? undefined : own.ms, madeUp };
  // It was cut short by the end of the run.
  if (!isRunning(run)) return {};
  const isWaiting = [...run.asks.values()].some(({ step }) => step === id);
  return {
    status: isWaiting ? "waiting" : "running",
    note: items === undefined ? undefined : `${itemsEnded}/${items}`,
  };
}
