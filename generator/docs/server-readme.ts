import type { Plan } from "../../lib/engine/plan.ts";
import { printJson, printMarkdown, printMarkdownCode } from "../print.ts";
import { slugOf } from "../server/names.ts";
import { variablesOf } from "../server/variables.ts";
import { codeBlock, documentOf, tableOf } from "./markdown.ts";

const ENTRY = "/absolute/path/to/mcp-server/dist/server.mjs";

const COMMANDS = [
  ["`npm install`, `npm run build`", "Bundles the server into `dist/`"],
  ["`npm start`", "Serves MCP on standard input and output"],
  ["`npm start -- --http`", "Serves `/mcp`, `/tools`, `POST /call/<tool>` and `/health`"],
  ["`npm run login`, `npm run logout`", "Stores the workspace's credentials, readable by you alone, or removes them"],
  ["`npm run doctor`", "Tries the connection, and names each missing permission"],
  ["`npm test`", "Runs each workflow on a practice workspace, with no network"],
  ["`npm run typecheck`", "Checks the types"],
];

const CLIENTS = [
  ["Claude Code", "`.mcp.json`"],
  ["Claude Desktop", "`claude_desktop_config.json`"],
  ["Cursor", "`.cursor/mcp.json`"],
  ["gemini-cli", "`~/.gemini/settings.json`"],
  ["VS Code", "`.vscode/mcp.json`, with `servers` in place of `mcpServers`"],
];

const LAYOUT = [
  ["`src/tools/`", "One file a workflow, as typed data"],
  ["`src/rc-client.ts`", "The Rocket.Chat operations that the server can call"],
  ["`src/tests/`", "One test file a tool, from the workflow's `examples`"],
  ["`src/engine/`", "The runtime"],
];

export function serverReadme(plan: Plan): string {
  const key = slugOf(plan.name, "gantry");
  const variables = variablesOf(plan).map(({ name, meaning }) => [printMarkdownCode(name), printMarkdown(meaning)]);
  return documentOf(
    `# The MCP server of ${printMarkdown(plan.name)}`,
    "[The project's README](../README.md) says what it does and which permissions it needs.",
    tableOf(["Command", "Does"], COMMANDS),
    "## Registering it",
    "Add this to your client's file, with the real path:",
    codeBlock("json", printJson({ mcpServers: { [key]: { command: "node", args: [ENTRY] } } }).trimEnd()),
    tableOf(["Client", "File"], CLIENTS),
    "Codex reads `~/.codex/config.toml`:",
    codeBlock("toml", `[mcp_servers.${key}]`, 'command = "node"', `args = ["${ENTRY}"]`),
    "## Settings",
    "These come from the environment, or from `.env` in this folder, wherever the server is started from.",
    tableOf(["Variable", "Meaning"], variables),
    "## The code",
    tableOf(["Path", "Holds"], LAYOUT),
  );
}
