import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { PromptPlan, ResourcePlan } from "../engine/plan.ts";
import { codeAt } from "../project/code.ts";
import type { Prompt, Resource } from "../project/schema.ts";
import { compact, type ProjectContext, unlessEmpty } from "./checked.ts";
import { checkUnique } from "./names.ts";
import { checkOneOf } from "./one-of.ts";
import type { Report } from "./report.ts";
import { checkGiven, reportUnknownWorkflow } from "./steps/call.ts";
import { formsOf, keysOf, requiredOf, UNKNOWN } from "./types/forms.ts";
import { memberType } from "./types/members.ts";
import { standAlone } from "./types/refs.ts";
import { checkAddress, type Variable } from "./uri.ts";
import { quote } from "./words.ts";

const TEXT: Schema = { type: "string" };

export function checkResources(resources: Resource[], project: ProjectContext, report: Report): ResourcePlan[] {
  for (const key of ["name", "uri", "uriTemplate"]) checkUnique(resources, key, "resources", report);
  return resources.map((resource, index) => {
    const here = report.at(index);
    const params = paramsOf(resource, checkAddress(resource, here), project, here);
    checkSource("resource", resource, params, project, here);
    return compact({ ...resource, params: standAlone(params) });
  });
}

export function checkPrompts(prompts: Prompt[], project: ProjectContext, report: Report): PromptPlan[] {
  checkUnique(prompts, "name", "prompts", report);
  return prompts.map((prompt, index) => {
    const here = report.at(index);
    const list = prompt.arguments ?? [];
    checkUnique(list, "name", "arguments", here.at("arguments"));
    const params: Schema = {
      type: "object",
      properties: Object.fromEntries(list.map(({ name }) => [name, TEXT])),
      required: list.filter(({ required }) => required).map(({ name }) => name),
    };
    checkSource("prompt", prompt, params, project, here);
    return compact({ ...prompt, arguments: unlessEmpty(list), params });
  });
}

/** A variable has the type that `params` gives it, else that of its workflow's parameter, else it is text. */
function paramsOf(resource: Resource, variables: Variable[], project: ProjectContext, report: Report): Schema {
  const here = report.at("params");
  const declared = resource.params ? project.schemas.readObject(resource.params, here) : UNKNOWN;
  const names = variables.map(({ name }) => name);
  const [form = UNKNOWN] = formsOf(declared);
  for (const key of keysOf([form]).filter((key) => !names.includes(key) && !report.at("uriTemplate").isMuted())) {
    const message = `The address of ${quote(resource.name)} has no variable ${quote(key)}.`;
    here.at("properties", key).error("unknown-param", message, `Add \`{${key}}\` to \`uriTemplate\`, or remove it.`);
  }
  const ofWorkflow = project.params.get(resource.workflow ?? "") ?? UNKNOWN;
  const typeOf = (name: string): Schema =>
    [declared, ofWorkflow].map((owner) => memberType(owner, name)).find((type) => type && type !== UNKNOWN) ?? TEXT;
  const inPath = variables.filter(({ isOptional }) => !isOptional).map(({ name }) => name);
  return {
    type: "object",
    properties: Object.fromEntries(names.map((name) => [name, typeOf(name)])),
    required: [...new Set([...inPath, ...requiredOf(form)])],
  };
}

function checkSource(
  kind: "resource" | "prompt",
  owner: Resource | Prompt,
  params: Schema,
  project: ProjectContext,
  report: Report,
): void {
  const subject = `The ${kind} ${quote(owner.name)}`;
  checkOneOf(owner, ["text", "workflow", "handler"], subject, report);
  project.scope.with("params", params).check(codeAt(owner, ["text"]), report);
  if (owner.handler !== undefined) {
    project.handlers.use(owner.handler, { kind, inputSchema: standAlone(params) }, report.at("handler"));
  }
  if (owner.workflow === undefined) return;
  const here = report.at("workflow");
  const called = project.checked.get(owner.workflow);
  if (!called) {
    reportUnknownWorkflow(owner.workflow, project.params, here);
    return;
  }
  const workflow = `workflow ${quote(owner.workflow)}`;
  checkGiven(params, called.params, `The ${workflow}`, here);
  // Clients read these unasked, and as often as they like.
  if (called.asks) here.error("invalid-source", `${subject} cannot run the ${workflow}, which asks a person.`);
  else if (called.plan.effect === "destructive") {
    here.error("invalid-source", `${subject} would run the destructive ${workflow} each time that a client reads it.`);
  } else if (called.steps.some(({ plan }) => plan.effect && plan.type !== "handler")) {
    here.warning("source-writes", `${subject} runs the ${workflow}, which writes, each time that a client reads it.`);
  }
}
