import type { ReactNode } from "react";
import { arrivalOf } from "../../../lib/check/arrival.ts";
import type { Trigger } from "../../../lib/project/schema.ts";
import { SeverityIcon } from "../../problems/problem-text.tsx";
import { Prose } from "../../ui/prose.tsx";

export function Arrival({ trigger }: { trigger: Trigger }): ReactNode {
  const ways = arrivalOf(trigger);
  return (
    <section aria-label="How it arrives" className="flex flex-col gap-2 text-xs/4.5">
      <h3 className="eyebrow">How it arrives{ways.length > 1 && ": either way"}</h3>
      {ways.map(({ way, label, summary, missing, limits }) => (
        <div key={way}>
          <h4 className="font-medium">{label}</h4>
          <p className="text-muted">
            <Prose text={[summary, ...limits].join(" ")} />
          </p>
          {missing.length > 0 && (
            <p className="mt-1 flex items-baseline gap-1.5 rounded-md bg-warning/10 px-2 py-1.5">
              <span className="translate-y-0.5">
                <SeverityIcon severity="warning" />
              </span>
              <span>
                <Prose
                  text={`This way does not supply ${missing.map((field) => `\`${field}\``).join(", ")}, which the trigger reads.`}
                />
              </span>
            </p>
          )}
        </div>
      ))}
    </section>
  );
}
