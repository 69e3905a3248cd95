import type { Workspace } from "./ports.ts";

/** What a handler works with, beside its input. */
export interface HandlerContext<Client = Workspace> {
  /** Calls Rocket.Chat as the server's user. Names are looked up, lists come whole, and rate limits are waited out. */
  readonly client: Client;
  /** Aborts when the call is cancelled, or when another step has failed the run. */
  readonly signal: AbortSignal;
  /** The project's `env` variables that are set. A secret among them is hidden in what the handler returns or throws. */
  readonly env: Record<string, string | undefined>;
}

/** The user's own function. */
export type Handler<Input, Output, Client = Workspace> = (
  input: Input,
  context: HandlerContext<Client>,
) => Output | Promise<Output>;

/** The port: it runs the handler of that name. */
export type RunHandler = (name: string, input: unknown, context: HandlerContext) => Promise<unknown>;
