import { existsSync } from "node:fs";
import { mkdir, symlink, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ModelRequest } from "./request.ts";
import type { CliSettings, Environment } from "./settings.ts";

/** All that the CLI inherits: how to find Node and the network, and the project that a Google sign-in bills. */
const INHERITED = /^(PATH|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|GOOGLE_CLOUD_PROJECT)$/i;

/**
 * Makes `home` a home folder for one run of the CLI, and gives the variables that point it there. The user's own
 * tools, extensions, MCP servers, hooks and GEMINI.md are thus out of its sight, and its chat log goes with the folder.
 */
export async function prepareHome(
  home: string,
  settings: CliSettings,
  env: Environment,
  request: ModelRequest,
): Promise<Environment> {
  const folder = join(home, ".gemini");
  await mkdir(folder);
  if (!settings.apiKey) await symlink(signInFile(env), join(folder, "oauth_creds.json"));
  await writeFile(join(folder, "settings.json"), JSON.stringify(cliSettings(settings, request)));
  // It replaces the CLI's own system prompt, which is that of a coding agent.
  await writeFile(join(folder, "system.md"), request.systemPrompt || "Answer the request.");
  // The CLI loads the nearest such file, and would otherwise look in the shared folders above.
  await writeFile(join(folder, ".env"), "");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => INHERITED.test(name))),
    HOME: home,
    TMPDIR: home,
    GEMINI_CLI_TRUST_WORKSPACE: "true",
    // One process, so that ending it ends the request.
    GEMINI_CLI_NO_RELAUNCH: "true",
    GEMINI_SYSTEM_MD: join(folder, "system.md"),
    GEMINI_API_KEY: settings.apiKey,
    GOOGLE_GEMINI_BASE_URL: settings.baseUrl,
    NO_BROWSER: "true",
    NO_COLOR: "true",
  };
}

function signInFile(env: Environment): string {
  const file = join(env.GEMINI_CLI_HOME || homedir(), ".gemini", "oauth_creds.json");
  if (existsSync(file)) return file;
  throw new Error("gemini-cli is not signed in. Run `gemini` once and sign in with Google, or set LLM_API_KEY.");
}

function cliSettings({ apiKey }: CliSettings, { maxTokens }: ModelRequest): object {
  const generateContentConfig = {
    maxOutputTokens: maxTokens,
    // With no tools the CLI sends one empty entry, which the Gemini API has been known to refuse.
    httpOptions: { extraBody: { tools: [] } },
  };
  return {
    security: { auth: { selectedType: apiKey ? "gemini-api-key" : "oauth-personal" } },
    tools: { core: [], useRipgrep: false },
    experimental: { enableAgents: false },
    skills: { enabled: false },
    hooksConfig: { enabled: false },
    context: { includeDirectoryTree: false, memoryBoundaryMarkers: [] },
    // Loop detection would stop a reply that rightly repeats itself, such as a long project.
    model: { maxSessionTurns: 1, disableLoopDetection: true },
    modelConfigs: { customOverrides: [{ match: { overrideScope: "core" }, modelConfig: { generateContentConfig } }] },
    general: { maxAttempts: 3, enableAutoUpdate: false, enableAutoUpdateNotification: false },
    privacy: { usageStatisticsEnabled: false },
  };
}
