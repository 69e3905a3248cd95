import type { Plan } from "../../../lib/engine/plan.ts";
import { markConstant } from "../../files.ts";
import { hasApp } from "../../has-app.ts";
import { type Part, runtimes } from "./part.ts";

/** It takes the place of the core's. */
const ACCOUNT_SOURCE = `// \`npm run login\`, \`logout\`, \`doctor\`, \`deploy\` and \`connect\`.
import { dirname } from "node:path";
import { runAccountCommand } from "./engine/host/account/commands.ts";
import { SETUP_COMMANDS } from "./engine/host/setup/commands.ts";
import { plan } from "./plan.ts";
import { routes } from "./rc-client.ts";

await runAccountCommand({ plan, routes, root: dirname(import.meta.dirname) }, SETUP_COMMANDS);
`;
markConstant(ACCOUNT_SOURCE);

const PART: Part = {
  runtime: runtimes.app,
  files: { "src/account.ts": ACCOUNT_SOURCE },
  members: ['loadBridge: () => import("./engine/host/bridge.ts")'],
  scripts: [
    {
      name: "deploy",
      command: "node dist/account.mjs deploy",
      does: "Uploads or updates the App, sets its settings, and reports its status",
    },
    {
      name: "connect",
      command: "node dist/account.mjs connect",
      does: "Without the App: creates or updates the outgoing integrations that carry events",
    },
  ],
  variables: [
    { name: "BRIDGE_SECRET", meaning: "Signs the App's requests. npm run deploy and npm run connect pass it on." },
    {
      name: "MCP_SERVER_URL",
      meaning: "Where Rocket.Chat reaches this server, for those two. Needed unless it runs on this machine.",
    },
  ],
};

export function appPart(plan: Plan): Part | undefined {
  return hasApp(plan) ? PART : undefined;
}
