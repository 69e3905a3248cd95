import type { ReactNode } from "react";
import { Loading } from "../ui/loading.tsx";
import type { Measures } from "./measure.ts";

const ROWS: [keyof Measures, string][] = [
  ["own", "This server"],
  ["used", "A tool for each endpoint it calls"],
  ["all", "A tool for every endpoint"],
];

const count = (number: number, noun: string): string =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export function TokenMeter({ measures }: { measures?: Measures }): ReactNode {
  return (
    <section aria-label="Token meter" className="flex flex-col gap-2.5">
      <h2 className="eyebrow">What the tool list costs an agent</h2>
      {measures ? <Bars measures={measures} /> : <Loading what="the tokenizer" />}
    </section>
  );
}

function Bars({ measures }: { measures: Measures }): ReactNode {
  const { own, all } = measures;
  const longest = Math.max(own.tokens, all.tokens);
  return (
    <>
      <p>
        <span className="text-2xl font-semibold tabular-nums">{((own.tokens / all.tokens) * 100).toFixed(1)}%</span>{" "}
        <span className="text-muted">of a tool for every endpoint</span>
      </p>
      <ul className="flex flex-col gap-2.5">
        {ROWS.map(([key, title]) => (
          <li key={key} aria-label={title}>
            <p className="flex justify-between gap-2">
              <span className={key === "own" ? "font-medium" : ""}>{title}</span>
              <span className="shrink-0 text-xs/5 text-muted tabular-nums">
                {count(measures[key].tools, "tool")}, {count(measures[key].tokens, "token")}
              </span>
            </p>
            <div className="mt-1 h-1.5 rounded-full bg-hover">
              <div
                className={`h-full min-w-1.5 rounded-full ${key === "own" ? "bg-accent" : "bg-edge"}`}
                style={{ width: `${(measures[key].tokens / longest) * 100}%` }}
              />
            </div>
          </li>
        ))}
      </ul>
      <p className="text-xs text-muted">
        The JSON of each list, counted with OpenAI's o200k_base tokenizer. Other models count a little differently.
      </p>
    </>
  );
}
