/** The providers whose address is fixed, so that a visitor can bring a key for them. */
export const KEY_PROVIDERS = { google: "Google", openai: "OpenAI", anthropic: "Anthropic" };

export interface OwnKey {
  provider: keyof typeof KEY_PROVIDERS;
  model: string;
  key: string;
}

/** It becomes part of an address, so it holds no slash. */
export const MODEL_NAME = /^\w[\w.:-]{0,199}$/;
export const KEY_TEXT = /^[!-~]{1,1000}$/;
