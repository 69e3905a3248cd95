import { idsAt } from "../../project/edges.ts";
import { unlessEmpty } from "../checked.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

export function checkConditional(step: StepOf<"conditional">, { report }: StepContext): Outcome<"conditional"> {
  const [thens, elses] = [new Set(idsAt(step, "thenStep")), new Set(idsAt(step, "elseStep"))];
  if (thens.size + elses.size === 0 && !report.at("thenStep").isMuted() && !report.at("elseStep").isMuted()) {
    const message = `The conditional ${quote(step.id)} has neither \`thenStep\` nor \`elseStep\`, so it decides nothing.`;
    report.error("missing-key", message, "Name the steps of at least one side.");
  }
  for (const id of [...elses].filter((id) => thens.has(id))) {
    const fix = `Take it out of one side, or out of both and give it \`dependsOn: [${step.id}]\`.`;
    const message = `The step ${quote(id)} is on both sides of ${quote(step.id)}, so it runs either way.`;
    report.at("elseStep").warning("both-sides", message, fix);
  }
  return {
    result: { type: "boolean" },
    plan: { ...step, thenStep: unlessEmpty([...thens]), elseStep: unlessEmpty([...elses]) },
  };
}
