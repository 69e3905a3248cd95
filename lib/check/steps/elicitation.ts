import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { isRecord } from "../../project/values.ts";
import { checkTimeLimit } from "../duration.ts";
import type { Report } from "../report.ts";
import { formsOf, keysOf, objectOf, propertyOf, schemaOr, UNKNOWN, valuesOf } from "../types/forms.ts";
import { inlined, standAlone } from "../types/refs.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

const PRIMITIVES: unknown[] = ["string", "number", "integer", "boolean"];
const USERNAME: Schema = { type: "string", minLength: 1 };
const FORMATS = ["email", "uri", "date", "date-time"];
const SECRET =
  /(?:^| )(?:password|passwd|passphrase|passcode|secret|token|api ?key|private key|credentials?|otp|totp|cvv|card number)$/;

export function checkElicitation(
  step: StepOf<"elicitation">,
  { project, report, scope }: StepContext,
): Outcome<"elicitation"> {
  checkTimeLimit(step.timeout, report.at("timeout"));
  if (step.ask !== undefined) scope.checkFit(step.ask, USERNAME, { owner: "`ask`" }, report.at("ask"));
  else if (step.timeout !== undefined && !report.at("ask").isMuted()) {
    report
      .at("timeout")
      .warning("needless-key", "`timeout` means nothing without `ask`.", "Add `ask`, or remove `timeout`.");
  }
  const here = report.at("requestedSchema");
  if (!step.requestedSchema) return { result: here.isMuted() ? UNKNOWN : objectOf([]), plan: step };
  const schema = project.schemas.readObject(step.requestedSchema, here);
  const [form = UNKNOWN, other] = formsOf(schema);
  if (other) here.error("invalid-form", "A form is one object of fields, so it can have no `anyOf` or `oneOf`.");

  const fields = keysOf([form]).map((key): [string, Schema] => {
    const field = flattened(propertyOf(form, key) ?? UNKNOWN);
    checkField(key, field, step.requestedSchema?.properties ? here.at("properties", key) : here);
    return [key, field];
  });
  if (step.ask !== undefined && fields.length > 0) {
    const message = "`ask` means nothing for a form with fields: a reaction gives only a yes or a no.";
    report.at("ask").warning("needless-key", message, "Remove `ask` or `requestedSchema`.");
  }
  // Clients read a form as it stands, so no `$ref` may be left in it.
  const result: Schema = { ...form, type: "object", properties: Object.fromEntries(fields) };
  return { result, plan: { ...step, requestedSchema: standAlone(result) } };
}

function flattened(given: Schema): Schema {
  const field = inlined(given);
  if (isRecord(field.items)) return { ...field, items: inlined(field.items) };
  return field.type === undefined && isChoice(field) ? { type: "string", ...field } : field;
}

function checkField(key: string, field: Schema, report: Report): void {
  const isPrimitive = PRIMITIVES.includes(field.type) && !field.$ref;
  if (!isPrimitive && !(field.type === "array" && isChoice(schemaOr(field.items)))) {
    const message = `The field ${quote(key)} cannot be shown: a form's fields are flat.`;
    report.error(
      "invalid-form",
      message,
      "Give it the `type` string, number, integer or boolean, or make it a list of `enum` choices.",
    );
  }
  if (field.type !== "string" || isChoice(field)) return;
  const words = (text: unknown): string =>
    String(text)
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replace(/[\W_]+/g, " ")
      .trim()
      .toLowerCase();
  if (field.format === "password" || SECRET.test(words(key)) || SECRET.test(words(field.title))) {
    const message = `The field ${quote(key)} asks for a secret, which an MCP form must never do.`;
    report.error("secret-in-form", message, "Declare it under the project's `env`, and read it in an `http` step.");
  } else if (field.format !== undefined && !FORMATS.includes(field.format)) {
    const fix = report.suggest(String(field.format), () => FORMATS, "formats");
    report.at("format").error("invalid-form", `A form has no \`format\` ${quote(field.format)}.`, fix);
  }
}

function isChoice(field: Schema): boolean {
  return formsOf(field).every((form) => valuesOf(form)?.every((value) => typeof value === "string"));
}
