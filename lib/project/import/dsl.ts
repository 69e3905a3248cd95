import { isRecord, withValue } from "../values.ts";
import { type Line, linesOf, refuse } from "./dsl-lines.ts";

type Members = Record<string, unknown>;
type Reader = (line: Line, step: Members) => Members;

const PARAM_TYPES = ["string", "number", "boolean", "object", "array"];
const STEP_TYPES = ["api_call", "sampling", "elicitation", "transform", "conditional"];
const DEEPEST_MAP = 10;

const as =
  (key: string): Reader =>
  ({ value }) => ({ [key]: value });
const wordsOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
const adding = (key: string, step: Members, items: unknown[]): Members => ({ [key]: [step[key] ?? [], items].flat() });

const STEP_KEYWORDS = new Map<string, Reader>(
  Object.entries({
    LABEL: as("label"),
    "DEPENDS ON": ({ value }, step) => adding("dependsOn", step, wordsOf(value)),
    OPERATION: as("operationId"),
    MAP: readMap,
    OUTPUT_PATH: as("outputPath"),
    FOR_EACH: as("forEach"),
    AS: as("as"),
    CONTINUE_ON_ERROR: ({ value }) => ({ continueOnError: value !== "false" }),
    EXPRESSION: as("expression"),
    CONDITION: as("condition"),
    THEN: ({ value }, step) => adding("thenStep", step, wordsOf(value)),
    ELSE: ({ value }, step) => adding("elseStep", step, wordsOf(value)),
    PROMPT: as("prompt"),
    SYSTEM_PROMPT: as("systemPrompt"),
    CONTENT_TEXT: ({ value }, step) => adding("content", step, [{ type: "text", text: value }]),
    CONTENT_IMAGE: ({ value }, step) => adding("content", step, [{ type: "image", url: value }]),
    MAX_TOKENS: ({ value }) => ({ maxTokens: jsonOr(value) }),
    RESPONSE_FORMAT: as("responseFormat"),
    MESSAGE: as("message"),
    SCHEMA(line) {
      const requestedSchema = jsonOr(line.value);
      return isRecord(requestedSchema) ? { requestedSchema } : refuse(line, "SCHEMA needs a JSON object.");
    },
    ON_DECLINE: as("onDecline"),
  } satisfies Record<string, Reader>),
);

export function isDsl(text: string): boolean {
  const first = text.split("\n").find((line) => /^[^#]/.test(line.trim()));
  return /^\s*(?:PROJECT|WORKFLOW|DESCRIPTION)(?:\s|$)/.test(first ?? "");
}

/** The DSL says what mcpGenerator's JSON says, so it is read as that. */
export function parseDsl(text: string): Members {
  const workflows: Members[] = [];
  const webhookEndpoints: Members[] = [];
  const project: Members = { workflows, webhookEndpoints };
  let block = project;
  let workflow: { params: { type: string; properties: Members }; steps: Members[] } | undefined;
  let step: Members | undefined;

  for (const line of linesOf(text)) {
    const { keyword, value } = line;
    const read = STEP_KEYWORDS.get(keyword);
    if (project.projectName === undefined && keyword !== "PROJECT") refuse(line, "The file must start with PROJECT.");
    if (value === "" && keyword !== "CONTINUE_ON_ERROR") refuse(line, `${keyword} needs a value.`);
    if (keyword === "PROJECT" && project.projectName === undefined) project.projectName = value;
    else if (keyword === "DESCRIPTION" && !step) block.description = value;
    else if (keyword === "WORKFLOW" || keyword === "WEBHOOK") {
      step = undefined;
      workflow = keyword === "WORKFLOW" ? { params: { type: "object", properties: {} }, steps: [] } : undefined;
      block = workflow ? { name: value, ...workflow } : { path: value };
      (workflow ? workflows : webhookEndpoints).push(block);
    } else if (keyword === "METHODS" && "path" in block) block.methods = wordsOf(value);
    else if (keyword === "PARAM" && workflow) {
      const { name, type, rest } = readDeclaration(line, PARAM_TYPES);
      if (name in workflow.params.properties) refuse(line, `The name \`${name}\` is taken.`);
      workflow.params.properties[name] = { type, ...(rest && { description: rest }) };
    } else if (keyword === "STEP" && workflow) {
      const { name, type } = readDeclaration(line, STEP_TYPES);
      step = { id: name, type };
      workflow.steps.push(step);
    } else if (read && step) Object.assign(step, read(line, step));
    else refuse(line, `\`${keyword.slice(0, 40)}\` is no keyword that can stand here.`);
  }
  return project;
}

function readDeclaration(line: Line, types: string[]): { name: string; type: string; rest: string } {
  const [name = "", type = "", ...rest] = line.value.split(":");
  if (!name.trim() || !types.includes(type.trim())) {
    refuse(line, `Write \`${line.keyword} name : type\`, where the type is one of ${types.join(", ")}.`);
  }
  return { name: name.trim(), type: type.trim(), rest: rest.join(":").trim() };
}

function readMap(line: Line, { inputMapping }: Members): Members {
  const [left = "", ...right] = line.value.split("=");
  const [path, value] = [left.trim().split("."), right.join("=").trim()];
  if (line.isBlock || right.length === 0 || value === "<<<" || path.includes("") || path.length > DEEPEST_MAP) {
    refuse(line, "Write `MAP a.b = value`, on one line.");
  }
  return { inputMapping: merged(inputMapping, withValue({}, path, jsonOr(value))) };
}

function merged(old: unknown, added: unknown): unknown {
  if (!isRecord(old) || !isRecord(added)) return added;
  return { ...old, ...Object.fromEntries(Object.entries(added).map(([key, value]) => [key, merged(old[key], value)])) };
}

function jsonOr(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // A long id would lose digits as a number.
    return typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER ? text : value;
  } catch {
    return text;
  }
}
