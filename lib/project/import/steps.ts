import * as z from "zod";
import { codeOfStep } from "../code.ts";
import { isRecord, listAt, memberOf } from "../values.ts";
import { importCondition, importScript, importTemplates } from "./code.ts";
import type { Notes } from "./notes.ts";
import type { Dialect } from "./reads.ts";

/** Its other keys are Gantry's own, so `check` judges them. */
export const foreignStep = z.looseObject({
  id: z.string(),
  type: z.string(),
  dependsOn: z.array(z.string()).optional(),
  outputPath: z.string().optional(),
  as: z.string().optional(),
});
export type ForeignStep = z.infer<typeof foreignStep>;

const TEMPLATE_KEYS = ["forEach", "inputMapping", "prompt", "systemPrompt", "content", "message"];
const DATA_URL = /^data:([^;,]+);base64,(.+)$/s;

export function importSteps(steps: ForeignStep[], outer: Dialect, optional: Set<string>, notes: Notes): ForeignStep[] {
  const imported = steps.map((given) => {
    const step = reshaped(given, notes);
    const dialect = { ...outer, item: step.forEach === undefined ? undefined : (step.as ?? "item") };
    for (const key of TEMPLATE_KEYS) step[key] = importTemplates(step[key], dialect, optional);
    if (typeof step.expression === "string") step.expression = importScript(step.expression, dialect);
    if (typeof step.condition === "string") step.condition = importCondition(step.condition, dialect);
    return step;
  });
  // There, a reply is parsed whenever it looks like JSON.
  const fields = fieldsRead(imported);
  const wantsJson = ({ id, type }: ForeignStep): boolean =>
    type === "sampling" && [...(fields.get(id) ?? [])].some((field) => !(field in String.prototype));
  return imported.map((step) => (wantsJson(step) ? { ...step, responseFormat: "json" } : step));
}

/** By step id, the fields of its result that code reads. */
export function fieldsRead(steps: ForeignStep[]): Map<string, Set<string>> {
  const fields = new Map<string, Set<string>>();
  for (const { root, path } of steps.flatMap(codeOfStep).flatMap(({ references }) => references)) {
    const [id = "", , field] = path;
    if (root === "steps" && field !== undefined) fields.set(id, (fields.get(id) ?? new Set<string>()).add(field));
  }
  return fields;
}

function reshaped(given: ForeignStep, notes: Notes): ForeignStep {
  const step: ForeignStep = { ...given, config: undefined };
  const { id, forEach, inputMapping, requestedSchema, responseSchema } = step;
  if (step.dependsOn?.length === 0) step.dependsOn = undefined;
  for (const side of ["thenStep", "elseStep"]) step[side] ||= undefined;
  if (forEach === undefined) step.as = undefined;
  else if (typeof forEach === "string" && !forEach.includes("{{")) step.forEach = `{{${forEach}}}`;

  const [[key, inner] = [], another] = Object.entries(isRecord(inputMapping) ? inputMapping : {});
  if ((key === "body" || key === "requestBody") && isRecord(inner) && !another) step.inputMapping = inner;
  if (requestedSchema && !memberOf(requestedSchema, "properties")) step.requestedSchema = undefined;
  if (isRecord(responseSchema) && !responseSchema.type) {
    const properties = Object.fromEntries(Object.entries(responseSchema).map(([name, type]) => [name, { type }]));
    step.responseSchema = { type: "object", properties };
  }
  return step.content ? { ...step, ...contentOf(step, `the step \`${id}\``, notes) } : step;
}

function contentOf(step: ForeignStep, subject: string, notes: Notes): { prompt: unknown; content?: unknown[] } {
  const parts = listAt(step, "content").flatMap((part) => {
    const url = memberOf(part, "url");
    if (typeof url !== "string") return [part];
    const [, mimeType, data] = DATA_URL.exec(url) ?? [];
    if (!data)
      notes.add(`The image \`${url}\` of ${subject} is left out: Gantry sends a model base64 data, not a URL.`);
    return data ? [{ type: "image", data, mimeType }] : [];
  });
  const lead = step.prompt ? undefined : parts.find((part) => memberOf(part, "type") === "text");
  const content = parts.filter((part) => part !== lead);
  return { prompt: step.prompt || memberOf(lead, "text"), content: content.length ? content : undefined };
}
