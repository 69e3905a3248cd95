import type { Plan } from "../../../lib/engine/plan.ts";
import { markConstant } from "../../files.ts";
import { type Part, runtimes } from "./part.ts";
import { usesStore } from "./store.ts";

const FILES = {
  "src/store.ts": `import { storeOpener } from "./engine/host/store/postgres/open.ts";
import { plan } from "./plan.ts";

/** PostgreSQL with \`DATABASE_URL\`, and else the embedded store. */
export const openStore = storeOpener(plan.name);
`,
  "src/move-store.ts": `// \`npm run move-store\`.
import { dirname } from "node:path";
import { runMoveCommand } from "./engine/host/store/postgres/move/command.ts";
import { plan } from "./plan.ts";

await runMoveCommand(dirname(import.meta.dirname), plan.name);
`,
};
Object.values(FILES).forEach(markConstant);

const POSTGRES: Part = {
  runtime: runtimes.postgres,
  files: FILES,
  scripts: [
    {
      name: "move-store",
      command: "node dist/move-store.mjs",
      does: "Moves the embedded store into the PostgreSQL at `DATABASE_URL`, with its unfinished runs",
    },
  ],
  variables: [
    {
      name: "DATABASE_URL",
      meaning:
        "postgres://user:password@host:5432/database, in place of the embedded store. Servers that have the same one share their runs, state, waits and schedules.",
    },
  ],
};

export function postgresPart(plan: Plan): Part | undefined {
  return plan.postgres && usesStore(plan) ? POSTGRES : undefined;
}
