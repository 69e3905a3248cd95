import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Report } from "../report.ts";
import { UNKNOWN } from "../types/forms.ts";
import { follow, membersOf } from "../types/members.ts";
import { quote } from "../words.ts";

/** `report` stands for the step. */
export function typeAtOutputPath(
  response: Schema,
  outputPath: string | undefined,
  owner: string,
  report: Report,
): Schema {
  if (outputPath === undefined) return response;
  const here = report.at("outputPath");
  if (/\{\{|^\$\.|\[\*?\]|\.\.|\.$/.test(outputPath)) {
    const fix = "Write keys and indexes, such as `messages[0].msg`. For anything more, add a `transform` step.";
    here.error("invalid-value", `\`outputPath\` is a plain path, which ${quote(outputPath)} is not.`, fix);
    return UNKNOWN;
  }
  const { type, miss } = follow(response, outputPath.match(/[^.[\]]+/g) ?? []);
  if (miss) {
    const fix = here.suggest(miss.key, () => membersOf(miss.owner), "known fields");
    here.warning("unknown-field", `${owner} is not known to have ${quote(outputPath)}.`, fix);
  }
  return type;
}
