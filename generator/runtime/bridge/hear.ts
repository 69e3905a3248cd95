import type { MappedTriggerPlan } from "../../../lib/engine/plan.ts";
import { faultIn } from "../../../lib/engine/schema.ts";
import { answerKeysOf } from "../../../lib/events/answers.ts";
import { isFields } from "../../../lib/rocketchat/fields.ts";
import type { Answer as Dispatched, Dispatcher } from "../durable/dispatcher.ts";
import { oneLine } from "../durable/failure.ts";
import { log, messageOf } from "../log.ts";
import type { Listener } from "./listeners.ts";
import type { Answer, Delivery } from "./protocol.ts";

/** What came of asking one workflow. */
export type Hearing =
  { status: "answered"; answer: Answer } | { status: Exclude<Dispatched["status"], "answered"> | "late"; why?: string };

/** Runs a workflow for its answer, waiting at most `timeout` milliseconds. It never rejects. */
export function hear(
  dispatcher: Dispatcher,
  { workflow, trigger }: Listener<MappedTriggerPlan>,
  { id, name, payload }: Delivery,
  timeout: number,
): Promise<Hearing> {
  // The dispatcher logs a run that fails. These are the faults that it cannot see.
  function logged(status: "late" | "failed", why: string): Hearing {
    log(`${workflow.name}, on ${name}: no answer. ${oneLine(why)}`);
    return { status, why };
  }
  return new Promise((resolve) => {
    const timer = setTimeout(() => resolve(logged("late", "It was not ready in time.")), Math.max(timeout, 0));
    void dispatcher
      .answer(workflow, trigger, payload, id)
      .then((dispatched) => hearingOf(dispatched, trigger))
      .catch((error) => logged("failed", messageOf(error)))
      .then((hearing) => {
        clearTimeout(timer);
        resolve(hearing);
      });
  });
}

function hearingOf(dispatched: Dispatched, trigger: MappedTriggerPlan): Hearing {
  const { status } = dispatched;
  if (status === "answered") return { status, answer: answerIn(dispatched.output, trigger) };
  if (status === "unfit") return { status, why: dispatched.message };
  if ("errors" in dispatched) {
    return { status, why: dispatched.errors.map(({ message }) => message).join(" ") };
  }
  return { status };
}

/** The part of an output that Rocket.Chat is sent. A skipped step gives `null`, which counts as absent. */
function answerIn(output: Record<string, unknown>, trigger: MappedTriggerPlan): Answer {
  const answer: Record<string, unknown> = {};
  for (const [key, schema] of Object.entries(answerKeysOf(trigger) ?? {})) {
    const value = output[key];
    // No fault in a patch may undo a refusal.
    if (value === null || value === undefined || (key === "patch" && output.prevent)) continue;
    answer[key] = tidied(key, value);
    const fault = faultIn(answer[key], schema);
    if (fault) throw new Error(`output.${key} does not fit: ${fault}`);
  }
  return answer;
}

function tidied(key: string, value: unknown): unknown {
  if (key === "prevent") return Boolean(value);
  if (key === "reply" || key === "reason") return typeof value === "string" ? value : JSON.stringify(value);
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null && field !== undefined));
}
