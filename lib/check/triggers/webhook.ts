import { UNKNOWN } from "../types/forms.ts";
import { quote } from "../words.ts";
import { eventWith, type TriggerContext, type TriggerOf, type TriggerOutcome } from "./rule.ts";

const EVENT = eventWith({
  body: UNKNOWN,
  query: { type: "object", additionalProperties: true },
  headers: { type: "object", additionalProperties: { type: "string" } },
});

export function checkWebhook(trigger: TriggerOf<"webhook">, { report }: TriggerContext): TriggerOutcome<"webhook"> {
  const { path, methods = ["POST"] } = trigger;
  if (methods.length === 0) {
    report
      .at("methods")
      .error("invalid-value", `With no \`methods\`, nothing can reach ${quote(path)}.`, "Name one, or remove the key.");
  }
  return { event: EVENT, plan: { ...trigger, path: path.replace(/^\/|\/$/g, ""), methods: [...new Set(methods)] } };
}
