import { create } from "zustand";
import { settledText, useProject } from "../store/project.ts";
import type { Findings } from "./check-text.ts";
import type { Answer } from "./check-worker.ts";

interface Checking extends Findings {
  /** The text that the findings are about. They stay on show while a newer text is checked, so nothing flickers. */
  checkedText?: string;
  /** Why the checker itself did not run. */
  failure?: string;
}

const NOTHING: Checking = { problems: [], scopes: undefined, checkedText: undefined, failure: undefined };

export const useChecking = create<Checking>(() => NOTHING);

/** Checks the project now and after each change, one text at a time. Gives the function that stops it. */
export function startChecking(): () => void {
  const worker = new Worker(new URL("./check-worker.ts", import.meta.url), { type: "module" });
  let busy = false;

  function ask(): void {
    if (busy) return;
    busy = true;
    worker.postMessage(settledText());
  }

  worker.onmessage = ({ data: answer }: MessageEvent<Answer>) => {
    busy = false;
    if (answer.text !== settledText()) return ask();
    const outcome = "findings" in answer ? answer.findings : { failure: answer.failure };
    useChecking.setState({ ...NOTHING, ...outcome, checkedText: answer.text });
  };
  worker.onerror = () => useChecking.setState({ failure: "It could not be loaded. Reload the page." });
  ask();
  const unsubscribe = useProject.subscribe(ask);
  return () => {
    unsubscribe();
    worker.terminate();
    useChecking.setState(NOTHING);
  };
}
