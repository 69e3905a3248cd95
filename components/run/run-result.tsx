import type { ReactNode } from "react";
import { show } from "../store/view.ts";
import { Prose } from "../ui/prose.tsx";
import { Data } from "./data.tsx";
import { isRunning, type Progress } from "./progress.ts";

const MOST_ERRORS = 20;

export function RunResult({ run }: { run?: Progress }): ReactNode {
  if (!run || isRunning(run)) return <p className="m-auto text-muted">{run ? "Running…" : "Nothing has run yet."}</p>;
  if (!run.ending) {
    return (
      <p role="alert" className="text-danger">
        <Prose text={run.failure ?? ""} />
      </p>
    );
  }
  const { result, scope } = run.ending;
  if (run.ending.isFiltered) return <p>{result.errors?.[0]?.message} Change the event under Start.</p>;
  const madeUp = [...run.steps].flatMap(([id, { isMadeUp }]) => (isMadeUp ? `\`${id}\`` : []));
  return (
    <>
      {result.errors?.slice(0, MOST_ERRORS).map(({ step = "", item, message }) => (
        <p
          key={`${step}/${item}/${message}`}
          className="rounded-md bg-danger/10 px-2.5 py-1.5 text-danger wrap-anywhere"
        >
          {run.steps.has(step) ? (
            <button type="button" className="font-semibold underline" onClick={() => show({ selectedIds: [step] })}>
              {item === undefined ? step : `${step}[${item}]`}
            </button>
          ) : (
            <b>{step}</b>
          )}{" "}
          {message}
        </p>
      ))}
      {madeUp.length > 0 && (
        <p className="text-xs text-warning">
          <Prose text={`Made up for this run: the data of ${madeUp.join(", ")}.`} />
        </p>
      )}
      <Data title="Output" value={result.output} />
      <Data title="Written before it stopped" value={result.done} />
      <Data title="Arguments" value={scope.params} />
    </>
  );
}
