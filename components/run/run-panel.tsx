import { type FormEvent, type ReactNode, useEffect, useId } from "react";
import { Scroller } from "../preview/scroller.tsx";
import { ProblemList } from "../problems/problem-list.tsx";
import type { OpenWorkflow } from "../store/document.ts";
import { settledText, useProject } from "../store/project.ts";
import { useView } from "../store/view.ts";
import { Loading } from "../ui/loading.tsx";
import { AskForm } from "./ask-form.tsx";
import { benchOf, useBenches } from "./bench.ts";
import { Chat } from "./chat.tsx";
import { isRunning } from "./progress.ts";
import { RunBar } from "./run-bar.tsx";
import { RunResult } from "./run-result.tsx";
import { answer, prepare } from "./start.ts";
import { StartForm } from "./start-form.tsx";
import { StepDetail } from "./step-detail.tsx";
import { StepList } from "./step-list.tsx";
import { tryWorkflow } from "./try-workflow.ts";

/** The problem list follows each keystroke. This second check can wait for a pause. */
const PAUSE_MS = 300;

export function RunPanel({ open }: { open: OpenWorkflow }): ReactNode {
  const workflow = open.workflow.name;
  const form = useId();
  const text = useProject(settledText);
  const { prepared, run, choices, page } = useBenches((state) => benchOf(workflow, state));
  const target = useBenches((state) => state.target);
  const selected = useView((view) => view.selectedIds[0]);
  useEffect(() => {
    const timer = setTimeout(prepare, PAUSE_MS, text, workflow);
    return () => clearTimeout(timer);
  }, [text, workflow]);

  const setup = prepared && "setup" in prepared ? prepared.setup : undefined;
  const current = setup?.steps.find(({ id }) => id === selected) ?? page;
  const [asked] = run && isRunning(run) ? run.asks : [];

  function detail(): ReactNode {
    if (prepared && "errors" in prepared) {
      return (
        <>
          <p className="text-muted">The project cannot run until these are fixed.</p>
          <ProblemList problems={prepared.errors} />
        </>
      );
    }
    if (!setup) return run?.failure ? <RunResult run={run} /> : <Loading what="the practice workspace" />;
    if (current === "result") return <RunResult run={run} />;
    if (current === "start") return <StartForm {...{ workflow, setup }} choices={choices[target]} />;
    const progress = run?.steps.get(current.id);
    return (
      <StepDetail key={current.id} {...{ workflow, setup, progress }} step={current} pins={choices[target].pins} />
    );
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    tryWorkflow();
  }

  return (
    <section aria-label="Test run" className="nokey flex size-full min-h-0 flex-col bg-panel">
      <RunBar open={open} run={run} form={form} />
      <div className="flex min-h-0 flex-1 overflow-x-auto">
        {setup && <StepList workflow={workflow} steps={setup.steps} current={current} />}
        <Scroller key={asked?.[0] ?? selected ?? page} label="Details" className="min-w-64 flex-1 p-3">
          {asked ? (
            <AskForm ask={asked[1]} onAnswer={(value) => answer(asked[0], value)} />
          ) : (
            <form id={form} className="flex min-h-full flex-col gap-2" onSubmit={submit}>
              {detail()}
            </form>
          )}
        </Scroller>
        <Chat run={run} />
      </div>
    </section>
  );
}
