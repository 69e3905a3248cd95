import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { Plan } from "../engine/plan.ts";
import { FORMAT } from "../project/format.ts";
import { limitPassed } from "../project/limits.ts";
import type { Problem } from "../project/problem.ts";
import type { Project } from "../project/schema.ts";
import { memberOf } from "../project/values.ts";
import { orderWorkflows, type PlacedWorkflow } from "./calls.ts";
import { loadCatalog } from "./catalog.ts";
import { type CheckedWorkflow, compact, type ProjectContext, unlessEmpty } from "./checked.ts";
import { checkPrompts, checkResources } from "./content.ts";
import { checkExamples } from "./examples.ts";
import { inFileOrder } from "./file-order.ts";
import { checkFreeText } from "./free-text.ts";
import { Handlers } from "./handlers.ts";
import { checkNames } from "./names.ts";
import { checkOnFailure, FAILURE } from "./on-failure.ts";
import { Report, TooManyErrors } from "./report.ts";
import { Scope } from "./scope.ts";
import { readShape } from "./shape.ts";
import { checkStaleReads } from "./stale-reads.ts";
import { likelyStateOf } from "./state.ts";
import { checkUnattended } from "./triggers/unattended.ts";
import { objectOf, UNKNOWN } from "./types/forms.ts";
import { SELF } from "./types/names.ts";
import { standAlone } from "./types/refs.ts";
import { UserSchemas } from "./types/user-schema.ts";
import { checkUsage, wordsIn } from "./usage.ts";
import { checkWorkflow } from "./workflow.ts";

/** The types of what a workflow's code can read. Each schema stands alone, and `{}` is a type that is not known. */
export interface WorkflowScope {
  params: Schema;
  /** By step id. */
  results: Record<string, Schema>;
  /** By the id of each step that has `forEach`. */
  items: Record<string, Schema>;
  /** As far as its `default` tells. */
  state?: Schema;
  /** The `event` of each trigger, by index. A tool has none. */
  events: (Schema | undefined)[];
}

export interface CheckResult {
  /** There is no error. */
  ok: boolean;
  /** Errors first, and then in the order of the file. */
  problems: Problem[];
  /** When it has the right shape, even if it has other errors. */
  project?: Project;
  /** Only when `ok`. */
  plan?: Plan;
  /** The `params` of each resource and each prompt, by index. */
  contentParams?: { resources: Schema[]; prompts: Schema[] };
  /** By workflow index. Worked out when first read. */
  readonly scopes?: WorkflowScope[];
}

/** Finds all the problems of a parsed project. It never rejects for what the project holds. */
export async function check(value: unknown): Promise<CheckResult> {
  const refusal = newerFormat(value) ?? limitPassed(value);
  if (refusal) return { ok: false, problems: [refusal] };

  const report = new Report();
  try {
    return await checkProject(value, report);
  } catch (error) {
    if (!(error instanceof TooManyErrors)) throw error;
    const stop: Problem = { severity: "error", code: "limit", path: "", message: error.message };
    return { ok: false, problems: [stop, ...inFileOrder(report.problems, value)] };
  }
}

async function checkProject(value: unknown, report: Report): Promise<CheckResult> {
  // In the bundle of the quick commands, this loads on use. See `scripts/build/quick-shape.mjs`.
  const { project, dropped } = await readShape(value, report);
  const hasShape = report.problems.length === 0;
  checkNames(project, report);
  const schemas = new UserSchemas(project.schemas, report.at("schemas"));
  const followers = new Set(project.workflows.map(({ onFailure }) => onFailure));
  const placed = project.workflows.map((workflow, index): PlacedWorkflow => {
    const here = report.at("workflows", index);
    const implied: Schema = followers.has(workflow.name) ? FAILURE : { type: "object", properties: {} };
    const none = here.at("params").isMuted() ? UNKNOWN : implied;
    return {
      workflow,
      report: here,
      params: workflow.params ? schemas.readObject(workflow.params, here.at("params")) : none,
    };
  });
  const context: ProjectContext = {
    catalog: await loadCatalog(project),
    schemas,
    scope: rootScope(project, report),
    params: new Map(placed.toReversed().map(({ workflow, params }) => [workflow.name, params])),
    checked: new Map(),
    handlers: new Handlers(),
    commands: new Map(),
    unread: wordsIn(dropped),
  };

  const checked = new Map<PlacedWorkflow, CheckedWorkflow>();
  for (const one of orderWorkflows(placed)) {
    const workflow = checkWorkflow(one.workflow, one.params, context, one.report);
    checked.set(one, workflow);
    if (context.params.get(one.workflow.name) === one.params) context.checked.set(one.workflow.name, workflow);
    checkUsage(workflow, context);
    checkExamples(workflow, context);
    checkUnattended(workflow, context);
    checkStaleReads(workflow, context);
  }
  checkOnFailure(placed);
  const resources = checkResources(project.resources ?? [], context, report.at("resources"));
  const prompts = checkPrompts(project.prompts ?? [], context, report.at("prompts"));
  const content = { resources: unlessEmpty(resources), prompts: unlessEmpty(prompts) };
  checkFreeText([...checked.values()], context);
  schemas.checkLoops();

  const workflows = placed.flatMap((one) => checked.get(one) ?? []);
  const problems = inFileOrder(report.problems, value);
  const ok = problems.every(({ severity }) => severity !== "error");
  let scopes: WorkflowScope[] | undefined;
  return {
    ok,
    problems,
    ...(hasShape && { project }),
    ...(ok && { plan: compact({ ...planOf(project, workflows), ...content }) }),
    contentParams: { resources: resources.map(({ params }) => params), prompts: prompts.map(({ params }) => params) },
    get scopes() {
      scopes ??= workflows.map(scopeOf);
      return scopes;
    },
  };
}

/** Nothing else is reported then, since any key may have a new meaning. */
function newerFormat(value: unknown): Problem | undefined {
  const format = memberOf(value, "format");
  if (typeof format !== "number" || format <= FORMAT) return undefined;
  const message = `This project has \`format: ${format}\`, and this Gantry reads only format ${FORMAT}. Please upgrade Gantry.`;
  return { severity: "error", code: "newer-format", path: "/format", message };
}

function rootScope({ env = [] }: Project, report: Report): Scope {
  const variables = report.at("env").isMuted() ? UNKNOWN : objectOf(env.map(({ name }) => [name, { type: "string" }]));
  const secrets = env.filter(({ secret = true }) => secret).map(({ name }) => name);
  return new Scope(
    [
      ["env", variables],
      ["self", SELF],
    ],
    new Set(secrets),
  );
}

function planOf(project: Project, workflows: CheckedWorkflow[]): Plan {
  const { name, version = "1.0.0", description, env = [], postgres } = project;
  return {
    name,
    version,
    description: description || undefined,
    env: env.map(({ name, secret = true, description }) => compact({ name, secret, description })),
    postgres: postgres || undefined,
    workflows: workflows.map(({ plan }) => plan),
  };
}

function scopeOf({ workflow, plan, steps, triggers }: CheckedWorkflow): WorkflowScope {
  return {
    params: plan.params,
    state: likelyStateOf(workflow),
    events: triggers.map(({ event }) => event && standAloneOnce(event)),
    results: Object.fromEntries(steps.map(({ step, result }) => [step.id, standAloneOnce(result)])),
    items: Object.fromEntries(steps.flatMap(({ step, item }) => (item ? [[step.id, standAloneOnce(item)]] : []))),
  };
}

const copies = new WeakMap<Schema, Schema>();

/** Many steps share one operation's response. */
function standAloneOnce(type: Schema): Schema {
  const copy = copies.get(type) ?? standAlone(type);
  copies.set(type, copy);
  return copy;
}
