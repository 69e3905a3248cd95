import type { Plan } from "../../../lib/engine/plan.ts";
import { needsStore } from "../../../lib/engine/reach.ts";
import { markConstant } from "../../files.ts";
import { type Part, runtimes } from "./part.ts";

const runsSource = (opener: string): string => `// \`npm run runs\`.
import { dirname } from "node:path";
import { runRunsCommand } from "./engine/host/durable/command.ts";
import { openStore } from "${opener}";

await runRunsCommand({ root: dirname(import.meta.dirname), openStore });
`;

/** The modules that give `openStore`. The second is the PostgreSQL part's. */
const OPENERS = { embedded: "./engine/host/store/open.ts", either: "./store.ts" };
Object.values(OPENERS).map(runsSource).forEach(markConstant);

export function usesStore(plan: Plan): boolean {
  return plan.workflows.some(
    (workflow) => workflow.triggers.some(({ type }) => type !== "tool") || needsStore(plan, workflow),
  );
}

export function storePart(plan: Plan): Part | undefined {
  if (!usesStore(plan)) return undefined;
  const hasWebhook = plan.workflows.some(({ triggers }) => triggers.some(({ type }) => type === "webhook"));
  const opener = plan.postgres ? OPENERS.either : OPENERS.embedded;
  return {
    runtime: runtimes.store,
    files: { "src/runs.ts": runsSource(opener) },
    members: [`loadStore: () => import("${opener}")`, 'loadDurable: () => import("./engine/host/durable/create.ts")'],
    scripts: [
      {
        name: "runs",
        command: "node dist/runs.mjs",
        does: "Lists the stored runs. With `show ID`, `cancel ID` or `retry ID`, it does that to one",
      },
    ],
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
