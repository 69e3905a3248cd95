import type { Plan } from "../../../lib/engine/plan.ts";
import { needsStore } from "../../../lib/engine/reach.ts";
import type { Part } from "./part.ts";

export function usesStore(plan: Plan): boolean {
  return plan.workflows.some(
    (workflow) => workflow.triggers.some(({ type }) => type !== "tool") || needsStore(plan, workflow),
  );
}

export function storePart(plan: Plan): Part | undefined {
  if (!usesStore(plan)) return undefined;
  const hasWebhook = plan.workflows.some(({ triggers }) => triggers.some(({ type }) => type === "webhook"));
  return {
    variables: [
      { name: "DATA_DIR", meaning: "The store's folder. Default: data/ beside package.json." },
      { name: "KEEP_RUNS", meaning: "How long ended runs are kept, such as 30d. Default: 14d." },
      ...(hasWebhook
        ? [
            {
              name: "WEBHOOK_SECRET",
              meaning: "What a request to /hooks/ must carry, as a bearer token or as ?token=.",
            },
          ]
        : []),
    ],
  };
}
