import type { Plan } from "../../lib/engine/plan.ts";
import { slugOf } from "../../lib/project/slug.ts";
import { printJson } from "../print.ts";
import { variablesOf } from "./variables.ts";

/** A bundle is started over stdio, and its store has a fixed place. */
const NOT_ASKED = /^(?:MCP_SERVER_(?:TOKEN|HOST|PORT)|BRIDGE_SECRET|WEBHOOK_SECRET|DATA_DIR)$/;
const SECRET = /TOKEN|KEY|SECRET|PASSWORD|DATABASE_URL/;
const REQUIRED = ["ROCKETCHAT_BASE_URL", "ROCKETCHAT_AUTH_TOKEN", "ROCKETCHAT_USER_ID"];

/** `manifest.json`, for `npm run bundle`. The client that installs the bundle asks its user for each variable. */
export function mcpbManifest(plan: Plan): string {
  const name = slugOf(plan.name, "gantry");
  const variables = variablesOf(plan);
  const asked = variables.filter((variable) => !NOT_ASKED.test(variable.name));
  const secrets = new Map(plan.env.map((variable) => [variable.name, variable.secret]));
  const optionOf = (title: string, description: string): object => ({
    type: "string",
    title,
    description,
    sensitive: secrets.get(title) ?? SECRET.test(title),
    // Without a default, a client passes the placeholder itself for a field that is left empty.
    ...(REQUIRED.includes(title) ? { required: true } : { default: "" }),
  });
  const env = Object.fromEntries(asked.map((variable) => [variable.name, `\${user_config.${variable.name}}`]));
  // An update replaces the bundle's own folder.
  if (variables.some((variable) => variable.name === "DATA_DIR")) env.DATA_DIR = `\${HOME}/.gantry/${name}`;
  return printJson({
    manifest_version: "0.3",
    name,
    display_name: plan.name,
    version: plan.version,
    description: plan.description || `The MCP server ${plan.name}, for Rocket.Chat.`,
    author: { name: plan.name },
    server: {
      type: "node",
      entry_point: "dist/server.mjs",
      mcp_config: { command: "node", args: [`\${__dirname}/dist/server.mjs`], env },
    },
    tools: plan.workflows
      .filter(({ triggers }) => triggers.some(({ type }) => type === "tool"))
      .map((workflow) => ({ name: workflow.name, description: workflow.description })),
    tools_generated: true,
    ...(plan.prompts && { prompts_generated: true }),
    compatibility: { runtimes: { node: ">=26" } },
    user_config: Object.fromEntries(
      asked.map((variable) => [variable.name, optionOf(variable.name, variable.meaning)]),
    ),
  });
}
