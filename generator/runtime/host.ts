import type { Model } from "../../lib/engine/ports.ts";
import type { Environment, ServerDefinition } from "./definition.ts";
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
}

export function createHost(definition: ServerDefinition, env: Environment): Host {
  const model = once(async () => (await definition.loadModel?.())?.configuredModel(env));
  const host: Host = {
    definition,
    env,
    model,
    toolbox: createToolbox(definition.plan, model),
    runner: once(async () => (await import("./runs/runner.ts")).createRunner(host)),
  };
  return host;
}

function once<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load();
    return loading;
  };
}
