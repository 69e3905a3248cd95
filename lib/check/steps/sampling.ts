import { unlessEmpty } from "../checked.ts";
import { UNKNOWN } from "../types/forms.ts";
import { standAlone } from "../types/refs.ts";
import { quote } from "../words.ts";
import type { Outcome, StepContext, StepOf } from "./rule.ts";

export function checkSampling(step: StepOf<"sampling">, { project, report, code }: StepContext): Outcome<"sampling"> {
  const { responseFormat, content } = step;
  const schema = step.responseSchema && project.schemas.read(step.responseSchema, report.at("responseSchema"));
  if (schema && responseFormat === "text") {
    const message = "`responseSchema` describes JSON, but `responseFormat` is `text`.";
    report
      .at("responseFormat")
      .error("invalid-value", message, "Write `responseFormat: json`, or remove `responseSchema`.");
  }
  const hasData =
    code.some(({ references, fault }) => fault || references.length > 0) ||
    content?.some(({ type }) => type === "image");
  if (!hasData) {
    const message = `The prompt of ${quote(step.id)} holds no data, so the model knows nothing of this run.`;
    report
      .at("prompt")
      .warning("prompt-without-data", message, "Put in what it should work on, as in `{{steps.id.result}}`.");
  }
  return {
    result:
      schema ?? (responseFormat === "json" || report.at("responseSchema").isMuted() ? UNKNOWN : { type: "string" }),
    plan: { ...step, responseSchema: schema && standAlone(schema), content: unlessEmpty(content) },
  };
}
