import type { Plan, WebhookTriggerPlan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import { bearerOf, isSecret } from "../http/guard.ts";
import type { OpenReply, OpenRequest, OpenRoutes } from "../http/open-route.ts";
import { log, messageOf } from "../log.ts";
import type { Dispatcher } from "./dispatcher.ts";
import { deliveryIdOf, webhookEvent } from "./webhook-event.ts";

const NO_SECRET = "/hooks is off, since WEBHOOK_SECRET is not set. Set it to a long random text.";
const WRONG_SECRET = "Send the value of WEBHOOK_SECRET in the header Authorization: Bearer <secret>, or as ?token=.";

interface Listener {
  workflow: WorkflowPlan;
  trigger: WebhookTriggerPlan;
}

/** `/hooks/<path>` for each path. Every trigger that has the path and the method gets the delivery. */
export function hookRoutes(plan: Plan, { accept }: Dispatcher, secret: string | undefined): OpenRoutes {
  const listeners = plan.workflows.flatMap((workflow) =>
    workflow.triggers.flatMap((trigger) => (trigger.type === "webhook" ? [{ workflow, trigger }] : [])),
  );
  if (listeners.length > 0 && !secret) log(NO_SECRET);

  async function answer(own: Listener[], { method, query, headers, body }: OpenRequest): Promise<OpenReply> {
    if (!secret) return { status: 403, body: { error: NO_SECRET } };
    // A `+` that was pasted into an address as it is arrives as a space.
    const token = query.get("token") ?? "";
    if (![bearerOf(headers), token, token.replaceAll(" ", "+")].some((given) => isSecret(given, secret)))
      return { status: 401, body: { error: WRONG_SECRET }, headers: { "www-authenticate": "Bearer" } };

    const bytes = await body();
    let event: unknown;
    try {
      event = webhookEvent({ body: bytes, query, headers }, secret);
    } catch (error) {
      return { status: 400, body: { error: messageOf(error) } };
    }
    const runs = await Promise.all(
      own
        .filter(({ trigger }) => trigger.methods.some((one) => one === method))
        .map(async ({ workflow, trigger }) => ({
          workflow: workflow.name,
          ...(await accept(workflow, trigger, event, deliveryIdOf(headers))),
        })),
    );
    const unfit = runs.find((run) => run.status === "unfit");
    // A sender that got an error would send it again, and so repeat the runs that did start.
    if (!unfit || runs.some((run) => "runId" in run)) return { status: 202, body: { runs } };
    return { status: 400, body: { error: `${unfit.workflow} cannot take this request. ${unfit.message}` } };
  }

  return Object.fromEntries(
    listeners.map(({ trigger: { path } }) => {
      const own = listeners.filter(({ trigger }) => trigger.path === path);
      const methods = [...new Set(own.flatMap(({ trigger }) => trigger.methods))];
      return [`/hooks/${path}`, { methods, answer: (request: OpenRequest) => answer(own, request) }];
    }),
  );
}
