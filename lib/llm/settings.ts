export type Environment = Record<string, string | undefined>;

export const PROVIDERS = ["google", "openai", "anthropic", "openai-compatible", "gemini-cli"] as const;
const VARIABLES = ["LLM_PROVIDER", "LLM_MODEL", "LLM_API_KEY", "LLM_BASE_URL"] as const;

export type ApiSettings = {
  provider: Exclude<(typeof PROVIDERS)[number], "gemini-cli">;
  model: string;
  apiKey?: string;
  baseUrl: string;
};
export type CliSettings = { provider: "gemini-cli"; model: string; apiKey?: string; baseUrl?: string };
export type Settings = ApiSettings | CliSettings;

/** Spelled out, since an SDK that is given no address reads one from variables of its own. */
const HOSTED = {
  google: "https://generativelanguage.googleapis.com/v1beta",
  openai: "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com/v1",
};

export class SettingsError extends Error {}

/** Any one variable counts, so that a forgotten `LLM_PROVIDER` is an error rather than the absence of a model. */
export function isConfigured(env: Environment): boolean {
  return VARIABLES.some((variable) => env[variable]?.trim());
}

/** Throws where a variable is missing or unusable. No message repeats a value, which could be a misplaced key. */
export function readSettings(env: Environment): Settings {
  const [name, model, apiKey, baseUrl] = VARIABLES.map((variable) => env[variable]?.trim() || undefined);
  const provider = PROVIDERS.find((known) => known === name);
  if (!provider) {
    const fault = name ? "is not a provider that Gantry knows" : "is not set, although another LLM_ variable is";
    throw new SettingsError(`LLM_PROVIDER ${fault}. Set it to one of: ${PROVIDERS.join(", ")}.`);
  }
  if (!model)
    throw new SettingsError(`LLM_MODEL is not set. Set it to the name of the model that ${provider} should use.`);
  if (apiKey && !/^[!-~]+$/.test(apiKey)) {
    throw new SettingsError(
      "LLM_API_KEY holds a space, a line break or a character outside ASCII. Copy the key again.",
    );
  }
  if (baseUrl && !isPlainAddress(baseUrl)) {
    throw new SettingsError("LLM_BASE_URL must be an http:// or https:// address with no user, password or query.");
  }

  if (provider === "gemini-cli") {
    if (baseUrl && !apiKey) throw new SettingsError("LLM_API_KEY is not set. With LLM_BASE_URL, gemini-cli needs it.");
    return { provider, model, apiKey, baseUrl };
  }
  if (provider === "openai-compatible") {
    if (baseUrl) return { provider, model, apiKey, baseUrl };
    throw new SettingsError(
      "LLM_BASE_URL is not set. Set it to the model's server, such as http://127.0.0.1:11434/v1.",
    );
  }
  if (!apiKey) throw new SettingsError(`LLM_API_KEY is not set. Set it to your key for ${provider}.`);
  return { provider, model, apiKey, baseUrl: baseUrl ?? HOSTED[provider] };
}

function isPlainAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search);
}
