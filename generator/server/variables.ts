import type { Plan } from "../../lib/engine/plan.ts";
import { printEnvComment, printLine } from "../print.ts";
import { usesBridge, usesModel } from "./uses.ts";

export interface Variable {
  name: string;
  meaning: string;
}

const WORKSPACE: Variable[] = [
  { name: "ROCKETCHAT_BASE_URL", meaning: "The workspace's address, with its sub-path if it has one." },
  { name: "ROCKETCHAT_AUTH_TOKEN", meaning: "A personal access token of the user that the server acts as." },
  { name: "ROCKETCHAT_USER_ID", meaning: "That user's id." },
];

const MODEL: Variable[] = [
  {
    name: "LLM_PROVIDER",
    meaning: "google, openai, anthropic, openai-compatible or gemini-cli. Unset, the client answers.",
  },
  { name: "LLM_MODEL", meaning: "The model's name at that provider." },
  { name: "LLM_API_KEY", meaning: "The provider's key." },
  { name: "LLM_BASE_URL", meaning: "The provider's address. Needed for openai-compatible." },
];

const HTTP: Variable[] = [
  {
    name: "MCP_SERVER_TOKEN",
    meaning: "The bearer token for /mcp, /tools and /call, which are never served without one.",
  },
  { name: "MCP_SERVER_HOST", meaning: "The address that --http listens on. Default: 127.0.0.1." },
  { name: "MCP_SERVER_PORT", meaning: "Its port. Default: 3001." },
];

const BRIDGE: Variable = {
  name: "BRIDGE_SECRET",
  meaning: "Signs the App's requests. The App's settings hold it too.",
};

/** The variables that this plan's server reads. */
export function variablesOf(plan: Plan): Variable[] {
  return [
    ...WORKSPACE,
    ...plan.env.map(({ name, description }) => ({ name, meaning: description ?? "Read by the workflows." })),
    ...(usesModel(plan) ? MODEL : []),
    ...HTTP,
    ...(usesBridge(plan) ? [BRIDGE] : []),
  ];
}

export function envExample(plan: Plan): string {
  const entries = variablesOf(plan).map(({ name, meaning }) => `${printEnvComment(meaning)}\n${printLine(name)}=\n`);
  const header = "# Copy this file to .env, and fill in what you need. `npm run login` can replace the first three.\n";
  return [header, ...entries].join("\n");
}
