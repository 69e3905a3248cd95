import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { build } from "esbuild";

const require = createRequire(import.meta.url);
const { DenoRuntimeSubprocessController } = require("apps-engine-host/server/runtime/deno/AppsEngineDenoRuntime");

/** Bundles the engine's own Deno runtime for Node, and gives the `runtimeFactory` that runs an App in it. */
export async function nodeRuntime(folder: string) {
  const outfile = join(folder, "runtime.cjs");
  const deno = join(import.meta.dirname, "deno.ts");
  await build({
    entryPoints: [require.resolve("apps-engine-host/deno-runtime/main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    target: "node26",
    tsconfigRaw: {},
    inject: [deno],
    plugins: [
      {
        name: "deno",
        setup({ onResolve }) {
          onResolve({ filter: /^@std\/|\/require\.ts$/ }, () => ({ path: deno }));
          onResolve({ filter: /^@rocket\.chat\/apps-engine\// }, ({ path }) => ({
            path: require.resolve(path.replace(/^@rocket\.chat\/apps-engine(.*)\.ts$/, "apps-engine-host$1")),
            external: true,
          }));
        },
      },
    ],
  });

  class NodeController extends DenoRuntimeSubprocessController {
    spawnProcess() {
      this.deno = spawn(process.execPath, [outfile]);
      this.messenger.setReceiver(this.deno);
      this.setupListeners();
    }
  }
  return (...parts) => new NodeController(...parts);
}
