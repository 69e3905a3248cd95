import { create } from "zustand";
import { onCatalogUpdate } from "../api/catalog-update.ts";
import { type Pending, settledText, usePending, useProject } from "../store/project.ts";
import type { Findings, Question } from "./check-text.ts";
import type { Answer } from "./check-worker.ts";

interface Checking extends Findings {
  /** The text that the findings are about. They stay on show while a newer text is checked, so nothing flickers. */
  checkedText?: string;
  /** Why the checker itself did not run. */
  failure?: string;
}

const NOTHING: Checking = { problems: [], types: {}, checkedText: undefined, failure: undefined };

export const useChecking = create<Checking>(() => NOTHING);

/** Where a node stands changes no problem. */
function typedNow(): Pending | undefined {
  const { pending } = usePending.getState();
  return pending?.path[0] === "layout" ? undefined : pending;
}

/** Most keystrokes change no problem, and then nothing that shows them is drawn again. */
function publish(answer: Answer, checkedText: string): void {
  const { problems } = useChecking.getState();
  const isSame = "problems" in answer && JSON.stringify(answer.problems) === JSON.stringify(problems);
  useChecking.setState({ ...NOTHING, ...answer, ...(isSame && { problems }), checkedText });
}

/** Checks the project now and after each change, one state at a time. Gives the function that stops it. */
export function startChecking(): () => void {
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  let asked: { text: string; typed?: Pending } | undefined;

  function ask(): void {
    if (asked) return;
    asked = { text: settledText(), typed: typedNow() };
    const { text, typed } = asked;
    worker.postMessage({ text, typed: typed && { path: typed.path, value: typed.value } } satisfies Question);
  }

  worker.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
    const { text, typed } = asked ?? {};
    asked = undefined;
    if (text !== settledText() || typed !== typedNow()) ask();
    if (text === settledText()) publish(answer, text);
  };
  worker.onerror = () => useChecking.setState({ failure: "It could not be loaded. Reload the page." });
  ask();
  const stops = [onCatalogUpdate(ask), useProject.subscribe(ask), usePending.subscribe(() => typedNow() && ask())];
  return () => {
    for (const stop of stops) stop();
    worker.terminate();
    useChecking.setState(NOTHING);
  };
}
