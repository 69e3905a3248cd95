import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { unlessEmpty } from "../checked.ts";
import type { Report } from "../report.ts";
import { clashOf } from "../types/clash.ts";
import { formsOf, keysOf, propertyOf, requiredOf, UNKNOWN } from "../types/forms.ts";
import { listed, quote } from "../words.ts";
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
  } else reportUnknownWorkflow(name, project.params, report.at("workflow"));
  const called = project.checked.get(name);
  const effect = called?.plan.effect;
  return {
    result: called?.output ?? UNKNOWN,
    plan: { ...step, inputMapping: unlessEmpty(inputMapping), effect: effect === "read" ? undefined : effect },
  };
}

export function reportUnknownWorkflow(name: string, known: Map<string, unknown>, report: Report): void {
  const fix = report.suggest(name, () => known.keys(), "workflows", "value");
  report.error("unknown-workflow", `There is no workflow ${quote(name)}.`, fix);
}

/** For a workflow whose arguments are not mapped, but are the members of `given` as they come. */
export function checkGiven(given: Schema, params: Schema, subject: string, report: Report): void {
  const [form = UNKNOWN] = formsOf(params);
  for (const key of new Set([...keysOf([form]), ...requiredOf(form)])) {
    const [type, wanted] = [propertyOf(given, key), propertyOf(form, key) ?? UNKNOWN];
    const clash = type && clashOf(type, wanted);
    if (clash) report.error("wrong-type", `${subject} wants ${quote(key)} ${clash.fault}.`, clash.fix);
    else if (!type && requiredOf(form).includes(key) && wanted.default === undefined) {
      const message = `${subject} requires ${quote(key)}, but gets only ${listed(keysOf([given]))} here.`;
      report.error("missing-field", message, "Make it optional, or give it a `default`.");
    }
  }
}
