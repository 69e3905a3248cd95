/** Calls Rocket.Chat as the server's user. Names are looked up, lists come whole, and rate limits are waited out. */
export interface Client {
  /** `operation` and `input` are an `api_call` step's `operationId`, as a short name, and its `inputMapping`. */
  call<Response = unknown>(operation: string, input?: Record<string, unknown>): Promise<Response>;
}

/** What a handler works with, beside its input. */
export interface HandlerContext {
  readonly client: Client;
  /** Aborts when the call is cancelled, or when another step has failed the run. */
  readonly signal: AbortSignal;
  /** The project's `env` variables that are set. A secret among them is hidden in what the handler returns or throws. */
  readonly env: Record<string, string | undefined>;
}

/** The port: it runs the user's own function of that name. */
export type RunHandler = (name: string, input: unknown, context: HandlerContext) => Promise<unknown>;

/** Loads the file in `src/handlers/`. */
export type HandlerLoader<Input, Output> = () => Promise<{
  default: (input: Input, context: HandlerContext) => Output | Promise<Output>;
}>;

export function handlerRunner(loaders: Record<string, HandlerLoader<never, unknown>>): RunHandler {
  return async (name, input, context) => {
    // A stored run keeps its plan, and may outlive a handler.
    const load = Object.hasOwn(loaders, name) ? loaders[name] : undefined;
    if (!load) throw new Error(`This server no longer has the handler "${name}".`);
    const { default: handle } = await load();
    if (typeof handle !== "function") throw new Error(`src/handlers/${name}.ts must export its function as default.`);
    // The input was validated against the schema that its type was made from.
    return handle(input as never, context);
  };
}
