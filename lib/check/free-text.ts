import type { Code } from "../project/code.ts";
import { type CheckedStep, type CheckedWorkflow, leavesOf, type ProjectContext } from "./checked.ts";
import { type Flow, Flows, NO_FLOW, union } from "./flows.ts";
import { asks } from "./holds.ts";
import { formsOf, isOpen } from "./types/forms.ts";
import { membersOf } from "./types/members.ts";
import { quote } from "./words.ts";

/** Fields that say something about a target, and do not choose it. */
const PROSE = /^(?:text|msg|reason|comment|description|topic|announcement|purpose|attachments|blocks|bio|statusText)$/;

/** Fields by which a write finds a room, which its response then holds. */
const ROOM = /^(?:channel|roomId|roomName|rid)$/;

/** Stands for the parameters that an open schema takes without naming them. */
const UNDECLARED = "*";

/** What a caller must know of a workflow. */
interface Summary {
  /** By parameter, the destructive step whose target it chooses with no question before. */
  targets: Map<string, string>;
  /** By key of the output: whether a model's unquestioned text is in it, and which parameters are. */
  output: Map<string, { hasText: boolean; params: string[] }>;
}

/** Refuses a model's free text that chooses the target of a destructive step, with no question between. */
export function checkFreeText(workflows: CheckedWorkflow[], project: ProjectContext): void {
  const has = (test: (checked: CheckedStep) => boolean): boolean => workflows.some(({ steps }) => steps.some(test));
  if (!has(({ step }) => step.type === "sampling") || !has(({ plan }) => plan.effect === "destructive")) return;
  const summaries = new Map<string, Summary>();
  for (const checked of workflows) summaries.set(checked.workflow.name, trace(checked, summaries, project));
}

function trace(checked: CheckedWorkflow, summaries: Map<string, Summary>, project: ProjectContext): Summary {
  const params = [...membersOf(checked.params), ...(formsOf(checked.params).some(isOpen) ? [UNDECLARED] : [])];
  const flows = new Flows(params);
  const targets: Summary["targets"] = new Map();
  /** By step id: the sources at or before it, and those of them that a question has followed. */
  const history = new Map<string, { sources: bigint; questioned: bigint }>();

  for (const one of checked.steps) {
    const { step, plan, code, report } = one;
    const before = (plan.after ?? []).flatMap((id) => history.get(id) ?? []);
    const sources = union([flows.params.all, ...before.map(({ sources }) => sources)]);
    const questioned = union(before.map(({ questioned }) => questioned));
    const called = step.type === "call" ? summaries.get(step.workflow) : undefined;

    for (const field of code) {
      const victim = victimOf(field, one, called);
      if (victim === undefined) continue;
      const choosers = flows.sourcesIn(flows.ofCode(field, one).all & ~questioned);
      for (const param of choosers.params) targets.set(param, victim);
      if (choosers.steps.length === 0) continue;
      const message = `A model's free text, from ${quote(choosers.steps[0])}, chooses the target of the destructive step ${quote(victim)}, with no question between.`;
      const fix = `Add an elicitation that shows the choice, and make ${quote(step.id)} depend on it. Or bind the reply to an \`enum\` in \`responseSchema\`.`;
      report.at(...field.path).error("model-chooses-target", message, fix);
    }

    const own = step.type === "sampling" || called ? flows.addSource(step.id) : 0n;
    flows.set(step.id, called ? flowOfCall(one, called, own, flows) : own ? { all: own } : flowThrough(one, flows));
    history.set(step.id, { sources: sources | own, questioned: asks(one, project) ? sources : questioned });
  }

  const questioned = union([...history.values()].map(({ questioned }) => questioned));
  return { targets, output: summarizeOutput(checked, flows, questioned) };
}

/** The destructive step whose target this field chooses: its own step, or one in the workflow that it calls. */
function victimOf({ path }: Code, { step, plan }: CheckedStep, called: Summary | undefined): string | undefined {
  if (path[0] !== "inputMapping") return undefined;
  if (step.type === "call") return called?.targets.get(`${path[1]}`) ?? called?.targets.get(UNDECLARED);
  return plan.effect === "destructive" && !path.some((key) => PROSE.test(`${key}`)) ? step.id : undefined;
}

function summarizeOutput(checked: CheckedWorkflow, flows: Flows, questioned: bigint): Summary["output"] {
  const outputs: [string, bigint][] = checked.workflow.output
    ? checked.outputCode.map((code) => [`${code.path[1]}`, flows.ofCode(code, { scope: checked.outputScope }).all])
    : leavesOf(checked.steps).map(({ step }) => [step.id, flows.get(step.id).all]);
  const output: Summary["output"] = new Map();
  for (const [key, bits] of outputs) {
    const { steps, params } = flows.sourcesIn(bits & ~questioned);
    const earlier = output.get(key);
    output.set(key, {
      hasText: steps.length > 0 || Boolean(earlier?.hasText),
      params: [...params, ...(earlier?.params ?? [])],
    });
  }
  return output;
}

/** What a read finds is chosen by its input. What a person gives is new, and so is what a write gives, but for its room. */
function flowThrough(checked: CheckedStep, flows: Flows): Flow {
  const { step, plan, code } = checked;
  if (step.type === "elicitation" || step.type === "conditional") return NO_FLOW;
  const finds = !plan.effect || (plan.type === "api_call" && (plan.reuseExisting || plan.operationId === "dm.create"));
  const chooses = ({ path }: Code): boolean => path[0] !== "forEach" && (finds || ROOM.test(`${path.at(-1)}`));
  const parts = code.filter(chooses).map((part) => flows.ofCode(part, checked));
  return step.type === "transform" ? (parts[0] ?? NO_FLOW) : { all: union(parts.map(({ all }) => all)) };
}

function flowOfCall(checked: CheckedStep, { output }: Summary, own: bigint, flows: Flows): Flow {
  const fields = checked.code.filter(({ path }) => path[0] === "inputMapping");
  const members = new Map<string, bigint>();
  for (const [key, { hasText, params }] of output) {
    const handedIn = fields.filter(({ path }) => params.includes(`${path[1]}`) || params.includes(UNDECLARED));
    members.set(key, union([hasText ? own : 0n, ...handedIn.map((field) => flows.ofCode(field, checked).all)]));
  }
  return { all: union([...members.values()]), members };
}
