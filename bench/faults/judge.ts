import type { StoredRun } from "../../generator/runtime/store/store.ts";
import { range } from "../measure.ts";

/** What the run has left behind. Triggers are numbered from 0, and all were accepted. */
export interface Evidence {
  triggers: number;
  times: string[];
  runs: Pick<StoredRun, "input" | "result">[];
  messages: string[];
  /** The value of each counter. */
  counters: number[];
}

export interface Verdict {
  /** By name, the counts that must be 0. */
  wrong: Record<string, number>;
  /** Writes that a run reported as unknown, those of them that a server's stop cut off, and those that had not happened. */
  unknown: { all: number; cutOff: number; missing: number };
}

export function judge({ triggers, times, runs, messages, counters }: Evidence): Verdict {
  const subjectOf = ({ input }: Evidence["runs"][number]): number | string =>
    (input as { args: { n: number | string } }).args.n;
  const [started, made] = [tally(runs.map(subjectOf)), new Set(messages)];
  const ended = runs.filter(({ result }) => result?.status === "ok" || result?.status === "partial");
  const finished = new Set(ended.map(subjectOf));
  const reportedAs = (words: string): string[] =>
    ended.flatMap((run) =>
      (run.result?.errors ?? []).flatMap(({ step, message }) =>
        message.includes(words) ? `${step} ${subjectOf(run)}` : [],
      ),
    );
  const unknown = new Set(reportedAs("outcome is unknown"));
  const numbers = range(triggers, (n) => n);
  const writes = [...numbers.flatMap((n) => [`send ${n}`, `post ${n}`]), ...times.map((time) => `send ${time}`)];
  // Two runs that read one value of a counter have made one update of two.
  const readings = ended.flatMap((run) => {
    const n = subjectOf(run);
    return typeof n === "number" ? `${n % counters.length} ${run.result?.output?.count}` : [];
  });
  const isRepeated = (subject: number | string): boolean => (started.get(subject) ?? 0) > 1;

  return {
    wrong: {
      "Accepted triggers whose run did not finish": numbers.filter((n) => !finished.has(n)).length,
      "Triggers that ran twice": numbers.filter(isRepeated).length,
      "Writes repeated": messages.length - made.size,
      "Writes neither made nor reported as unknown": writes.filter((one) => !made.has(one) && !unknown.has(one)).length,
      "State updates lost or doubled": counters.reduce(
        (sum, value, key) => sum + Math.abs(value - numbers.filter((n) => n % counters.length === key).length),
        0,
      ),
      "Values of a counter that two runs read": readings.length - new Set(readings).size,
      "Scheduled times missed": times.filter((time) => !finished.has(time)).length,
      "Scheduled times fired twice": times.filter(isRepeated).length,
    },
    unknown: {
      all: unknown.size,
      cutOff: reportedAs("server stopped").length,
      missing: [...unknown].filter((one) => !made.has(one)).length,
    },
  };
}

function tally<T>(values: T[]): Map<T, number> {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}
