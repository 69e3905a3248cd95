import type { Model } from "../../lib/engine/ports.ts";
import type { Environment, ServerDefinition } from "./definition.ts";
import type { Durable } from "./durable/durable.ts";
import type { Runner } from "./runs/runner.ts";
import { createToolbox, type Toolbox } from "./tools/toolbox.ts";

/** What all connections of one process share. Whatever listing the tools does not need is loaded on first use. */
export interface Host {
  definition: ServerDefinition;
  env: Environment;
  toolbox: Toolbox;
  /** The configured model. It rejects when the variables that configure it are wrong. */
  model(): Promise<Model | undefined>;
  runner(): Promise<Runner>;
  /** Opens the store. It is also the dispatcher of events. */
  durable(): Promise<Durable>;
  /** Hands the stored runs back, if the store was opened. */
  stop(): Promise<void>;
}

export function createHost(definition: ServerDefinition, env: Environment): Host {
  const model = once(async () => (await definition.loadModel?.())?.configuredModel(env));
  const durable = once(async () => {
    const [stores, runs] = await Promise.all([definition.loadStore?.(), definition.loadDurable?.()]);
    if (!stores || !runs) throw new Error("This server has no store. Generate it again.");
    const store = await stores.openStore(definition.root, env);
    return runs.createDurable(host, store).catch((error) => store.close().then(() => Promise.reject(error)));
  });
  let opening: Promise<Durable> | undefined;
  const host: Host = {
    definition,
    env,
    model,
    toolbox: createToolbox(definition.plan, model),
    runner: once(async () => (await import("./runs/runner.ts")).createRunner(host)),
    durable() {
      opening = durable();
      return opening;
    },
    stop: once(async () => (await opening?.catch(() => undefined))?.stop()),
  };
  return host;
}

/** A failure is not kept, since a store that is out of reach may come back. */
function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}
