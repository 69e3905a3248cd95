import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { SANDBOX_GLOBALS } from "../../expression/globals.ts";
import type { Code } from "../../project/code.ts";
import type { Step } from "../../project/schema.ts";
import { removing } from "../fixes.ts";
import type { Report } from "../report.ts";
import type { Scope } from "../scope.ts";
import { kindsOf } from "../types/forms.ts";
import { typeOfValue } from "../types/infer.ts";
import { describeKinds } from "../types/kinds.ts";
import { itemType, membersOf, memberType } from "../types/members.ts";
import { quote } from "../words.ts";

const TAKEN = new Set(
  `params steps state env self event require process eval Function __proto__ arguments await break case catch class const
  continue debugger default delete do else enum export extends false finally for function if implements import in
  instanceof interface let new null package private protected public return static super switch this throw true try typeof
  var void while with yield`.split(/\s+/),
);

/** The name and type of the step's loop item, if it is a loop. */
export function checkLoop(
  step: Step,
  code: Code[],
  scope: Scope,
  report: Report,
): { name: string; item: Schema } | undefined {
  if (step.type === "wait") return undefined;
  if (step.type === "conditional" || step.type === "elicitation") {
    if (step.continueOnError) {
      const message = `The ${step.type} ${quote(step.id)} cannot have \`continueOnError\`: what it guards would run without an answer.`;
      report.at("continueOnError").error("continue-on-error", message, removing("Remove `continueOnError`.", false));
    }
    return undefined;
  }
  const { forEach, as: name = "item" } = step;
  if (forEach === undefined && !report.at("forEach").isMuted()) {
    for (const key of (["as", "concurrency", "maxItems"] as const).filter((key) => step[key] !== undefined)) {
      report
        .at(key)
        .warning(
          "needless-key",
          `${quote(key)} means nothing without \`forEach\`.`,
          `Add \`forEach\`, or remove ${quote(key)}.`,
        );
    }
    return undefined;
  }
  if (TAKEN.has(name) || SANDBOX_GLOBALS.has(name)) {
    report
      .at("as")
      .error(
        "invalid-name",
        `A loop item cannot be named ${quote(name)}: that name has a meaning already.`,
        "Choose another.",
      );
  }
  scope.check(
    code.filter(({ path }) => path[0] === "forEach"),
    report,
    name,
  );
  const type = typeOfValue(forEach, (text) => scope.templateOf(text)?.type);
  const kinds = kindsOf(type);
  if (kinds && !kinds.has("array")) {
    const list = membersOf(type).find((key) => kindsOf(memberType(type, key))?.has("array"));
    const fix = list
      ? `Did you mean its field ${quote(list)}?`
      : 'Write a list, or one template that gives one, such as "{{params.names}}".';
    report
      .at("forEach")
      .error("wrong-type", `\`forEach\` needs a list, but ${quote(forEach)} is ${describeKinds(kinds)}.`, fix);
  }
  if (Array.isArray(forEach) && forEach.length > (step.maxItems ?? Infinity)) {
    report
      .at("forEach")
      .error("invalid-value", `This list of ${forEach.length} is longer than \`maxItems\`, so the step always fails.`);
  }
  return { name, item: itemType(type) };
}
