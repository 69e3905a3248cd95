import type { Plan } from "../../lib/engine/plan.ts";
import { printEnvComment, printLine } from "../print.ts";
import type { Variable } from "./parts/part.ts";
import { partsOf } from "./parts/parts.ts";

/** The variables that this plan's server reads. */
export function variablesOf(plan: Plan): Variable[] {
  return partsOf(plan).flatMap(({ variables = [] }) => variables);
}

export function envExample(plan: Plan): string {
  const entries = variablesOf(plan).map(({ name, meaning }) => `${printEnvComment(meaning)}\n${printLine(name)}=\n`);
  const header = "# Copy this file to .env, and fill in what you need. `npm run login` can replace the first three.\n";
  return [header, ...entries].join("\n");
}
