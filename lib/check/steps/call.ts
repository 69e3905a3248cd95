import { unlessEmpty } from "../checked.ts";
import { UNKNOWN } from "../types/forms.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

export function checkCall(step: StepOf<"call">, { project, report, scope }: StepContext): Outcome<"call"> {
  const { workflow: name, inputMapping } = step;
  const params = project.params.get(name);
  if (params) {
    scope.checkFit(
      inputMapping ?? {},
      params,
      { owner: `The workflow ${quote(name)}`, closed: true },
      report.at("inputMapping"),
    );
  } else {
    const fix = report.suggest(name, () => project.params.keys(), "workflows");
    report.at("workflow").error("unknown-workflow", `There is no workflow ${quote(name)}.`, fix);
  }
  const called = project.checked.get(name);
  const effect = called?.plan.effect;
  return {
    result: called?.output ?? UNKNOWN,
    plan: { ...step, inputMapping: unlessEmpty(inputMapping), effect: effect === "read" ? undefined : effect },
  };
}
