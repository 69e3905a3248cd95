import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { options, root } from "./bundle.mjs";
import { external, own } from "./package.mjs";
import "./stubs.mjs";

const outdir = join(root, "dist");
/** A script in package.json that runs `dist/NAME.mjs` makes `src/NAME.ts` an entry. */
const programs = [
  "server",
  ...(Object.values(own.scripts)
    .join(" ")
    .match(/(?<=\bdist\/)[\w-]+(?=\.mjs)/g) ?? []),
]
  .map((name) => [name, `src/${name}.ts`])
  .filter(([, source]) => existsSync(join(root, source)));
const ENTRIES = {
  ...Object.fromEntries(programs),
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
const bundle = (more) => build({ ...options, external, outdir, minify: true, write: false, ...more });
const bundles = await Promise.all([
  bundle({ entryPoints: ENTRIES, plugins: [modelApart] }),
  ...(existsSync(join(root, MODEL)) ? [bundle({ entryPoints: [MODEL], chunkNames: "model-[hash]" })] : []),
]);

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir);
for (const { path, contents } of bundles.flatMap(({ outputFiles }) => outputFiles)) writeFileSync(path, contents);
console.error(`Built ${join(outdir, "server.mjs")}`);
