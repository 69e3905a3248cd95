import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { options, root } from "./bundle.mjs";

const outdir = join(root, "dist");
const { outputFiles } = await build({
  ...options,
  entryPoints: {
    server: "src/server.ts",
    account: "src/account.ts",
    "sandbox-worker": "src/engine/expression/sandbox-worker.ts",
  },
  outdir,
  minify: true,
  // A build that fails leaves the last one in place.
  write: false,
});

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir);
for (const { path, contents } of outputFiles) writeFileSync(path, contents);
console.error(`Built ${join(outdir, "server.mjs")}`);
