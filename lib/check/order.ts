import { codeOfStep, stepRead } from "../project/code.ts";
import { edgesOf, idsAt, LINK_KEYS } from "../project/edges.ts";
import type { Workflow } from "../project/schema.ts";
import { memberOf } from "../project/values.ts";
import { orderBy } from "./graph.ts";
import type { Report } from "./report.ts";
import type { PlacedStep } from "./steps/step.ts";
import { chain, quote } from "./words.ts";

/** Checks a workflow's ids and edges, and gives its steps so that each stands after all that it depends on. */
export function orderSteps(workflow: Workflow, report: Report): PlacedStep[] {
  const steps = workflow.steps.map(
    (step, index): PlacedStep => ({ step, report: report.at("steps", index), code: codeOfStep(step), after: [] }),
  );
  const byId = new Map<string, PlacedStep>();
  const repeated = new Set<string>();
  for (const placed of steps) {
    const { id } = placed.step;
    if (byId.has(id)) {
      repeated.add(id);
      placed.report.at("id").error("duplicate-id", `Two steps have the id ${quote(id)}.`, "Rename one of them.");
    } else byId.set(id, placed);
  }
  for (const placed of steps) checkLinks(placed, byId);

  for (const { from, to } of edgesOf(workflow, (_, index) => steps[index]?.code ?? [])) byId.get(to)?.after.push(from);
  for (const placed of steps) placed.after = [...new Set(placed.after)];
  const { order, cycles } = orderBy(steps, ({ after }) => after.flatMap((id) => byId.get(id) ?? []));
  for (const cycle of cycles) if (!cycle.some(({ step }) => repeated.has(step.id))) reportCycle(cycle);
  return order;
}

function checkLinks({ step, report }: PlacedStep, byId: Map<string, PlacedStep>): void {
  for (const key of LINK_KEYS) {
    for (const [index, id] of idsAt(step, key).entries()) {
      if (byId.has(id)) continue;
      const here = Array.isArray(memberOf(step, key)) ? report.at(key, index) : report.at(key);
      const fix = report.suggest(id, () => [...byId.keys()].filter((other) => other !== step.id), "steps", "value");
      here.error("unknown-step", `There is no step ${quote(id)}, which ${quote(key)} of ${quote(step.id)} names.`, fix);
    }
  }
}

function reportCycle(cycle: PlacedStep[]): void {
  const [first, needed = first] = cycle;
  if (!first || !needed) return;
  const { id } = first.step;
  const message =
    cycle.length === 1
      ? `The step ${quote(id)} depends on itself, which is a cycle.`
      : `These steps form a cycle, each waiting for the next: ${chain(cycle.map(({ step }) => step.id))}.`;
  placeOfEdge(needed, first).error(
    "cycle",
    message,
    "Remove one of these dependencies. To repeat a step, use `forEach`.",
  );
}

/** The field that makes `to` wait for `from`. */
function placeOfEdge(from: PlacedStep, to: PlacedStep): Report {
  const index = idsAt(to.step, "dependsOn").indexOf(from.step.id);
  if (index >= 0) return to.report.at("dependsOn", index);
  const code = to.code.find(({ references }) => references.some((reference) => stepRead(reference) === from.step.id));
  if (code) return to.report.at(...code.path);
  return from.report.at(idsAt(from.step, "thenStep").includes(to.step.id) ? "thenStep" : "elseStep");
}
