import type { Server } from "@modelcontextprotocol/server";
import type { RunHandler } from "../../lib/engine/handler.ts";
import type { Plan } from "../../lib/engine/plan.ts";
import type { Model, Workspace } from "../../lib/engine/ports.ts";
import type { Memory } from "../../lib/rocketchat/client.ts";
import type { Routes } from "../../lib/rocketchat/route.ts";
import type { Durable } from "./durable/durable.ts";
import type { Host } from "./host.ts";
import type { OpenRoutes } from "./http/open-route.ts";
import type { Store } from "./store/store.ts";

export type Environment = Record<string, string | undefined>;

export type OpenWorkspace = (signal: AbortSignal, memory?: Memory) => Workspace;

/**
 * What a generated `src/server.ts` hands to `serve`. The optional parts come from there, so that a server carries only
 * what it uses, and they load on first use, so that it starts fast.
 */
export interface ServerDefinition {
  plan: Plan;
  /** The folder of `package.json`, which holds `.env` and the stored credentials. */
  root: string;
  /** `src/rc-client.ts`. */
  loadClient(): Promise<{ routes?: Routes; connect(root: string, env: Environment): OpenWorkspace }>;
  /** Only with a sampling step. `configuredModel` gives nothing when no provider is set. */
  loadModel?(): Promise<{ configuredModel(env: Environment): Model | undefined }>;
  /** Only with a handler. */
  loadHandlers?(): Promise<{ runHandler: RunHandler }>;
  /** Only with a resource or a prompt. */
  serveContent?(server: Server, host: Host): void;
  /** These two only with a trigger other than `tool`, or a workflow for which `needsStore` holds. */
  loadStore?(): Promise<{ openStore(root: string, env: Environment): Promise<Store> }>;
  loadDurable?(): Promise<{ createDurable(host: Host, store: Store): Promise<Durable> }>;
  /** Only with a trigger that the App or an integration delivers. */
  loadBridge?(): Promise<{ bridgeRoutes(host: Host): OpenRoutes | Promise<OpenRoutes> }>;
}
