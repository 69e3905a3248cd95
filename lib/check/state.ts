import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { StatePlan } from "../engine/plan.ts";
import { type Code, codeAt, stepsRead } from "../project/code.ts";
import type { Workflow } from "../project/schema.ts";
import { type CheckedStep, compact, type ProjectContext, unlessEmpty } from "./checked.ts";
import { checkTimeLimit } from "./duration.ts";
import { calledBy, holdOf, withAncestors } from "./holds.ts";
import type { Report } from "./report.ts";
import type { Scope } from "./scope.ts";
import { UNKNOWN } from "./types/forms.ts";
import { typeOfValue } from "./types/infer.ts";
import { quote } from "./words.ts";

/** What `default` suggests. Only completion relies on it, since an update may store anything. */
export function likelyStateOf({ state }: Workflow): Schema | undefined {
  return state && (state.default === null ? UNKNOWN : typeOfValue(state.default, () => undefined));
}

interface Scopes {
  /** Before the first step. */
  start: Scope;
  end: Scope;
}

/** `report` stands for `state`. */
export function checkState(
  workflow: Workflow,
  steps: CheckedStep[],
  scopes: Scopes,
  project: ProjectContext,
  report: Report,
): { plan?: StatePlan; updateCode: Code[] } {
  const { state } = workflow;
  if (!state) return { updateCode: [] };
  const name = state.name ?? workflow.name;
  scopes.start.check(codeAt(state, ["key", "default"]), report);
  checkTimeLimit(state.ttl, report.at("ttl"));
  const updateCode = codeAt(state, ["update"]);
  scopes.end.check(updateCode, report);

  const after = stepsRead(updateCode);
  for (const checked of withAncestors(after, steps)) {
    const sharesState = calledBy(checked, project)?.states.has(name);
    const cause = holdOf(checked, project) ?? (sharesState ? `calls a workflow with the state ${quote(name)}` : "");
    if (!cause) continue;
    const message = `\`state.update\` depends on the step ${quote(checked.step.id)}, which ${cause}. Runs with one key take turns until the update, so all others would be stuck.`;
    report.at("update").error("update-holds-turn", message, "Compute the update from steps that come before it.");
    break;
  }
  return { plan: compact({ ...state, name, after: unlessEmpty(after) }), updateCode };
}
