import type { StepContext } from "../context.ts";
import { postsMessage, roomOf } from "../messages.ts";
import type { ApiCallPlan } from "../plan.ts";
import { partAt } from "./output-path.ts";

export async function apiCall(step: ApiCallPlan, context: StepContext): Promise<unknown> {
  const { page } = context;
  const render = (): Promise<Record<string, unknown>> =>
    context.renderer().fields(step.inputMapping, {
      refuseEmpty: step.effect === "destructive",
      defuseMentions: step.effect !== undefined && !step.allowMentionAll,
    });
  const input = await page.settle(render);
  const intent = step.effect && page.intent();
  if (postsMessage(step)) await context.place?.turnToPost(roomOf(input), step);
  if (!intent?.unsettled) context.frame.stop.signal.throwIfAborted();

  let writes = step.effect !== undefined;
  const onUnchanged = (): void => {
    writes = false;
  };
  const response = await context.run
    .workspace()
    .call(step.operationId, input, { reuseExisting: step.reuseExisting, onUnchanged, intent });
  if (writes) context.onWrite();
  return partAt(response, step.outputPath);
}
