/** An image is base64 `data` with its `mimeType`. */
export type ContentPart = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

export interface ModelRequest {
  prompt: string;
  systemPrompt?: string;
  maxTokens?: number;
  /** Sent after the prompt. */
  content?: ContentPart[];
  /** Hears what the reply cost, if the provider says. */
  onUsage?(usage: Usage): void;
}

/** In tokens. A model's thoughts are part of its output. */
export interface Usage {
  input: number;
  output: number;
}

/** Gives the whole reply's text, or rejects with a message fit for users. The model is never offered a tool. */
export type Model = (request: ModelRequest, signal: AbortSignal) => Promise<string>;

/** What a provider got back, before it is judged. */
export interface Reply {
  text: string;
  ending: "complete" | "cut-off" | "blocked";
  usage?: Usage;
}
