import type { Plan } from "../../lib/engine/plan.ts";
import { slugOf } from "../../lib/project/slug.ts";
import manifest from "../../package.json" with { type: "json" };
import { printJson } from "../print.ts";
import { partsOf } from "./parts/parts.ts";

export function packageJson(plan: Plan): string {
  const parts = partsOf(plan);
  const packages = (kind: "dependencies" | "devDependencies"): Record<string, string> =>
    Object.fromEntries(parts.flatMap(({ runtime }) => Object.entries(runtime?.[kind] ?? {})).sort());
  return printJson({
    name: `${slugOf(plan.name, "gantry")}-mcp-server`,
    version: plan.version,
    description: plan.description,
    private: true,
    type: "module",
    engines: { node: ">=26" },
    scripts: Object.fromEntries(
      parts.flatMap(({ scripts = [] }) => scripts).map(({ name, command }) => [name, command]),
    ),
    dependencies: packages("dependencies"),
    devDependencies: packages("devDependencies"),
    // The AI SDK needs it for a gateway that we never use, and its later releases bring 20 more packages.
    overrides: "ai" in packages("dependencies") ? { "@vercel/oidc": manifest.overrides["@vercel/oidc"] } : undefined,
    // esbuild works without its install script, and npm warns of any script that is neither allowed nor denied.
    allowScripts: { esbuild: false },
  });
}

export const TSCONFIG = printJson({
  compilerOptions: {
    target: "ESNext",
    lib: ["ESNext", "DOM", "DOM.Iterable"],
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
