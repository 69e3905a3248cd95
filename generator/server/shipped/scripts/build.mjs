import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { options, root } from "./bundle.mjs";

const outdir = join(root, "dist");
const ENTRIES = {
  server: "src/server.ts",
  account: "src/account.ts",
  "sandbox-worker": "src/engine/expression/sandbox-worker.ts",
};
/** It is bundled apart: it takes all of Zod, which would else land in a chunk that every start loads. */
const MODEL = "src/engine/llm/model.ts";
const modelApart = {
  name: "model-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/engine\/llm\/model\.ts$/ }, () => ({ path: "./model.mjs", external: true })),
};

// Nothing is written until all is built, so a build that fails leaves the last one in place.
const bundle = (more) => build({ ...options, outdir, minify: true, write: false, ...more });
const bundles = await Promise.all([
  bundle({ entryPoints: ENTRIES, plugins: [modelApart] }),
  ...(existsSync(join(root, MODEL)) ? [bundle({ entryPoints: [MODEL], chunkNames: "model-[hash]" })] : []),
]);

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir);
for (const { path, contents } of bundles.flatMap(({ outputFiles }) => outputFiles)) writeFileSync(path, contents);
console.error(`Built ${join(outdir, "server.mjs")}`);
