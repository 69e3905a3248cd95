import type { Plan } from "../../lib/engine/plan.ts";
import { offersOf } from "../app/offers.ts";
import { permissionsOf } from "../app/permissions.ts";
import { needsOf } from "../runtime/setup/needs.ts";
import { tableOf } from "./markdown.ts";

const STEPS = `1. In \`mcp-server/.env\`, set \`BRIDGE_SECRET\` to a long random text, and \`MCP_SERVER_URL\` to the address at which
   Rocket.Chat reaches the server.
2. Run \`npm start -- --http\` there, and leave it running.
3. Run \`npm run deploy\`, as a user with \`manage-apps\`. It installs the App of \`rc-app/\`.`;

const WITH_INTEGRATIONS = `A Community workspace cannot enable a private App. There, run \`npm run connect\` instead, as a user with
\`manage-outgoing-integrations\`. Each workflow above says what an outgoing integration can bring it.`;

const APP_ONLY =
  "A Community workspace cannot enable a private App, and no outgoing integration can stand in for this one.";

export function appSection(plan: Plan): string[] {
  const permissions = [...permissionsOf(offersOf(plan))].map(([name, purpose]) => [`\`${name}\``, purpose]);
  return [
    "## Connecting the workspace",
    STEPS,
    needsOf(plan).carried.size > 0 ? WITH_INTEGRATIONS : APP_ONLY,
    tableOf(["The App asks for", "Why"], permissions),
  ];
}
