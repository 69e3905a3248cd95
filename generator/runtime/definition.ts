import type { Plan } from "../../lib/engine/plan.ts";
import type { Model, Ports } from "../../lib/engine/ports.ts";

export type Environment = Record<string, string | undefined>;

/**
 * What a generated `src/server.ts` hands to `serve`. The optional parts come from there, so that a server carries only
 * what it uses, and they load on first use, so that it starts fast.
 */
export interface ServerDefinition {
  plan: Plan;
  /** The folder of `package.json`, which holds `.env` and the stored credentials. */
  root: string;
  /** `src/rc-client.ts`. */
  loadClient(): Promise<{ connect(root: string, env: Environment): Ports["openWorkspace"] }>;
  /** Only with a sampling step. `configuredModel` gives nothing when no provider is set. */
  loadModel?(): Promise<{ configuredModel(env: Environment): Model | undefined }>;
  /** Only with an event trigger. */
  loadBridge?(): Promise<{ createBridge(plan: Plan, ports: Ports, env: Environment): Bridge }>;
}

/** Answers the App's `POST /bridge`. */
export type Bridge = (request: Request) => Promise<Response>;
