import type { SchemaObject as Schema } from "@cfworker/json-schema";
import type { PlacedWorkflow } from "./calls.ts";
import { orderBy } from "./graph.ts";
import { checkGiven, reportUnknownWorkflow } from "./steps/call.ts";
import { objectOf } from "./types/forms.ts";
import { ERRORS } from "./types/names.ts";
import { chain, quote } from "./words.ts";

/** What an `onFailure` workflow is given. These are its parameters unless it declares its own. */
export const FAILURE: Schema = objectOf([
  ["workflow", { type: "string" }],
  ["runId", { type: "string" }],
  ["errors", ERRORS],
]);

export function checkOnFailure(workflows: PlacedWorkflow[]): void {
  const byName = new Map(workflows.map((placed) => [placed.workflow.name, placed]));
  const followerOf = ({ workflow }: PlacedWorkflow): PlacedWorkflow | undefined =>
    workflow.onFailure === undefined ? undefined : byName.get(workflow.onFailure);

  for (const placed of workflows) {
    const name = placed.workflow.onFailure;
    const [follower, here] = [followerOf(placed), placed.report.at("onFailure")];
    if (follower) checkGiven(FAILURE, follower.params, `The workflow ${quote(name)}`, here);
    else if (name !== undefined) reportUnknownWorkflow(name, byName, here);
  }
  for (const cycle of orderBy(workflows, (placed) => [followerOf(placed) ?? []].flat()).cycles) {
    const message = `\`onFailure\` leads in a circle (${chain(cycle.map(({ workflow }) => workflow.name))}), so a failure could repeat without end.`;
    cycle[0]?.report.at("onFailure").error("recursion", message, "Remove one `onFailure`.");
  }
}
