import { join } from "node:path";

export const root = join(import.meta.dirname, "..");

/** What the server's bundle and the tests' have in common. Split, so that a start loads only what it needs. */
export const options = {
  absWorkingDir: root,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node26",
  outExtension: { ".js": ".mjs" },
  alias: { "@modelcontextprotocol/server/_shims": "./src/engine/host/sdk-shims.ts" },
  // Some packages are CommonJS and ask for Node's own modules, or for an external package, through `require`.
  banner: {
    js: 'const require = (name) => globalThis.process.getBuiltinModule("node:module").createRequire(import.meta.url)(name);',
  },
};
