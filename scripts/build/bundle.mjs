import { join } from "node:path";
import { build } from "esbuild";
import { QUICK_BUNDLE, QUICK_COMMANDS } from "./quick.mjs";
import { dataAside } from "./quick-data.mjs";
import { shapeCompiled } from "./quick-shape.mjs";
import { root } from "./stamp.mjs";

const MAIN = "generator/cli/main.ts";
const HANDLER_TYPES = "generator/handlers/types.ts";

/** Leaves out the other commands, and takes what prints handlers' types, which is twice its size, from the full build. */
const quickOnly = {
  name: "quick-only",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\.\/\w+\.ts$/ }, ({ path, kind, importer, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      if (join(resolveDir, path) === join(root, HANDLER_TYPES)) return { path: "./handler-types.mjs", external: true };
      const isOther = importer === join(root, MAIN) && !QUICK_COMMANDS.some((name) => path === `./${name}.ts`);
      return isOther ? { path, external: true } : undefined;
    }),
};

const COMMON = {
  absWorkingDir: root,
  bundle: true,
  // In the full build, names stay, so that a stack trace can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  platform: "node",
  target: "node26",
  external: ["next", "esbuild"],
  alias: {
    // Its main file is UMD, whose imports no bundler can follow.
    "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    // Its build for Node loads threads, which are not used.
    fflate: "fflate/browser",
    // Its build for Node cannot be pruned, and asks the environment at each token whether to print that.
    yaml: "./node_modules/yaml/browser/index.js",
  },
  logLevel: "silent",
};

/**
 * Bundles the `gantry` command and its workers.
 * @param {string} outdir
 */
export async function bundle(outdir) {
  await build({
    ...COMMON,
    entryPoints: {
      main: MAIN,
      "handler-types": HANDLER_TYPES,
      "sandbox-worker": "lib/expression/sandbox-worker.ts",
      "api-worker": "generator/api/jobs/worker.ts",
    },
    outdir,
    outExtension: { ".js": ".mjs" },
    splitting: true,
    format: "esm",
    // Some packages are CommonJS and ask for Node's own modules through `require`.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  });
  await build({
    ...COMMON,
    entryPoints: [MAIN],
    outfile: join(outdir, QUICK_BUNDLE),
    format: "cjs",
    // A script that comes from V8's cache has no `import()`.
    supported: { "dynamic-import": false },
    // `quick.mjs` calls this function.
    banner: { js: '(function (module, require, __filename) { "use strict";' },
    footer: { js: "})" },
    // Here, long names cost a tenth of the time.
    minifyIdentifiers: true,
    plugins: [quickOnly, shapeCompiled, dataAside(join(outdir, `${QUICK_BUNDLE}.data`))],
  });
}
