import { mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { options } from "../../server/shipped/scripts/bundle.mjs";

const source = (path) => join(import.meta.dirname, "../../..", path);
const quote = (path) => JSON.stringify(source(path));

const routes = {
  "chat.postMessage": { method: "POST", path: "/api/v1/chat.postMessage", effect: "write" },
  "chat.sendMessage": { method: "POST", path: "/api/v1/chat.sendMessage", effect: "write" },
  me: { method: "GET", path: "/api/v1/me", effect: "read" },
};

/** Bundles a server for `plan` in a new folder, as a generated project would. */
export async function bundleServer(plan, { model = false, bridge = false, store = bridge } = {}) {
  const root = mkdtempSync(join(tmpdir(), "gantry-host-"));
  const client = `import { connector } from ${quote("generator/runtime/account/connect.ts")};
    export const routes = ${JSON.stringify(routes)};
    export const connect = connector(routes);`;
  const server = `import { serve } from ${quote("generator/runtime/serve.ts")};
    await serve({
      plan: ${JSON.stringify(plan)},
      root: ${JSON.stringify(root)},
      loadClient: () => import("./rc-client.ts"),
      ${model ? `loadModel: () => import(${quote("lib/llm/model.ts")}),` : ""}
      ${store ? `loadStore: () => import(${quote("generator/runtime/store/open.ts")}),` : ""}
      ${store ? `loadDurable: () => import(${quote("generator/runtime/durable/create.ts")}),` : ""}
      ${bridge ? `loadBridge: () => import(${quote("generator/runtime/bridge.ts")}),` : ""}
    });`;
  writeFileSync(join(root, "rc-client.ts"), client);
  writeFileSync(join(root, "server.ts"), server);
  // For the packages that are not bundled.
  symlinkSync(source("node_modules"), join(root, "node_modules"), "junction");
  const { metafile } = await build({
    ...options,
    absWorkingDir: root,
    alias: { "@modelcontextprotocol/server/_shims": source("generator/runtime/sdk-shims.ts") },
    entryPoints: { server: "server.ts", "sandbox-worker": source("lib/expression/sandbox-worker.ts") },
    outdir: "dist",
    minify: true,
    metafile: true,
  });
  return { root, metafile, file: join(root, "dist/server.mjs"), remove: () => rmSync(root, { recursive: true }) };
}
