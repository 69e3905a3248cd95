import type { Plan } from "../../../lib/engine/plan.ts";
import { markConstant } from "../../files.ts";
import { type Part, runtimes } from "./part.ts";

const ACCOUNT_SOURCE = `// \`npm run login\`, \`npm run logout\` and \`npm run doctor\`.
import { dirname } from "node:path";
import { runAccountCommand } from "./engine/host/account/commands.ts";
import { plan } from "./plan.ts";
import { routes } from "./rc-client.ts";

await runAccountCommand({ plan, routes, root: dirname(import.meta.dirname) });
`;
markConstant(ACCOUNT_SOURCE);

const SCRIPTS = [
  { name: "prepare", command: "node scripts/build.mjs" },
  { name: "build", command: "node scripts/build.mjs", does: "Bundles the server into `dist/`, as `npm install` does" },
  {
    name: "start",
    command: "node dist/server.mjs",
    does: "Serves MCP on standard input and output. With `-- --http`, it serves HTTP, and runs the triggers",
  },
  {
    name: "test",
    command: "node scripts/test.mjs",
    does: "Runs each workflow on a practice workspace, with no network",
  },
  { name: "typecheck", command: "node scripts/stubs.mjs && tsc", does: "Checks the types" },
  { name: "bundle", command: "node scripts/mcpb.mjs", does: "Packs the server as an `.mcpb`, with no secret in it" },
  {
    name: "login",
    command: "node dist/account.mjs login",
    does: "Stores the workspace's credentials, readable by you alone",
  },
  { name: "logout", command: "node dist/account.mjs logout", does: "Removes them" },
  {
    name: "doctor",
    command: "node dist/account.mjs doctor",
    does: "Tries the connection, and names each missing permission",
  },
];

export function corePart({ env }: Plan): Part {
  return {
    runtime: runtimes.core,
    files: { "src/account.ts": ACCOUNT_SOURCE },
    members: ['loadClient: () => import("./rc-client.ts")'],
    scripts: SCRIPTS,
    variables: [
      { name: "ROCKETCHAT_BASE_URL", meaning: "The workspace's address, with its sub-path if it has one." },
      { name: "ROCKETCHAT_AUTH_TOKEN", meaning: "A personal access token of the user that the server acts as." },
      { name: "ROCKETCHAT_USER_ID", meaning: "That user's id." },
      ...env.map(({ name, description }) => ({ name, meaning: description ?? "Read by the workflows." })),
      {
        name: "MCP_SERVER_TOKEN",
        meaning: "The bearer token for /mcp, /tools and /call, which are never served without one.",
      },
      { name: "MCP_SERVER_HOST", meaning: "The address that --http listens on. Default: 127.0.0.1." },
      { name: "MCP_SERVER_PORT", meaning: "Its port. Default: 3001." },
    ],
  };
}
