import type { Plan } from "../../lib/engine/plan.ts";
import { slugOf } from "../../lib/project/slug.ts";
import { printJson } from "../print.ts";
import type { RuntimePart } from "./runtime.ts";

export function packageJson(plan: Plan, parts: RuntimePart[]): string {
  const packages = (kind: "dependencies" | "devDependencies"): Record<string, string> =>
    Object.fromEntries(parts.flatMap((part) => Object.entries(part[kind])).sort());
  return printJson({
    name: `${slugOf(plan.name, "gantry")}-mcp-server`,
    version: plan.version,
    description: plan.description,
    private: true,
    type: "module",
    engines: { node: ">=20.20" },
    scripts: {
      prepare: "node scripts/build.mjs",
      build: "node scripts/build.mjs",
      start: "node dist/server.mjs",
      test: "node scripts/test.mjs",
      typecheck: "tsc",
      login: "node dist/account.mjs login",
      logout: "node dist/account.mjs logout",
      doctor: "node dist/account.mjs doctor",
    },
    dependencies: packages("dependencies"),
    devDependencies: packages("devDependencies"),
    // esbuild works without its install script, and npm warns of any script that is neither allowed nor denied.
    allowScripts: { esbuild: false },
  });
}

export const TSCONFIG = printJson({
  compilerOptions: {
    target: "ES2023",
    lib: ["ES2023", "DOM", "DOM.Iterable"],
    types: ["node"],
    module: "esnext",
    moduleResolution: "bundler",
    strict: true,
    noUncheckedIndexedAccess: true,
    verbatimModuleSyntax: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ["src"],
});

export const NPMRC = `# Moves npm's banner to standard error, so that \`npm start\` prints nothing but the protocol.
# Unlike loglevel=silent, this does not hide npm's errors.
json=true
`;
