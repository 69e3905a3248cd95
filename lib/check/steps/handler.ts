import { unlessEmpty } from "../checked.ts";
import { UNKNOWN } from "../types/forms.ts";
import { standAlone } from "../types/refs.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

export function checkHandler(step: StepOf<"handler">, { project, report, scope }: StepContext): Outcome<"handler"> {
  const input = step.inputSchema && project.schemas.readObject(step.inputSchema, report.at("inputSchema"));
  const output = step.outputSchema && project.schemas.read(step.outputSchema, report.at("outputSchema"));
  if (input) {
    const fitting = { owner: `The handler ${quote(step.name)}`, closed: true };
    scope.checkFit(step.inputMapping ?? {}, input, fitting, report.at("inputMapping"));
  }
  const schemas = { inputSchema: input && standAlone(input), outputSchema: output && standAlone(output) };
  project.handlers.use(step.name, { kind: "step", ...schemas }, report.at("name"));
  return {
    result: output ?? UNKNOWN,
    plan: { ...step, ...schemas, inputMapping: unlessEmpty(step.inputMapping), effect: "write" },
  };
}
