import type { Plan } from "../../lib/engine/plan.ts";
import { printJson, printLine } from "../print.ts";
import type { Identity } from "./identity.ts";
import type { Offers } from "./offers.ts";
import { permissionsOf } from "./permissions.ts";

export const ICON_FILE = "icon.png";

const OLDEST_ENGINE = "1.44.0";
/** Rocket.Chat takes only a semantic version, where a project's may be any text. */
const SEMANTIC_VERSION = /^(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}(-[\da-z.-]+)?$/;

/** `app.json`, laid out as Rocket.Chat's packager rewrites it, so that repackaging changes no file. */
export function printAppManifest(plan: Plan, identity: Identity, offers: Offers): string {
  const name = printLine(plan.name);
  const manifest = {
    id: identity.id,
    name,
    nameSlug: identity.slug,
    version: SEMANTIC_VERSION.test(plan.version) ? plan.version : "1.0.0",
    description: printLine(plan.description ?? `Connects Rocket.Chat to the MCP server ${name}.`),
    author: { name: "Gantry", support: "The admin who installed this App" },
    requiredApiVersion: `^${OLDEST_ENGINE}`,
    classFile: `${identity.className}.ts`,
    iconFile: ICON_FILE,
    implements: offers.events.map(({ name }) => name),
    permissions: [...permissionsOf(offers).keys()].map((name) => ({ name })),
  };
  return JSON.stringify(manifest, null, 4);
}

export function printPackage({ slug }: Identity): string {
  return printJson({
    name: `${slug}-app`,
    private: true,
    scripts: { typecheck: "tsc", package: "rc-apps package", deploy: "node ../mcp-server/dist/account.mjs deploy" },
    devDependencies: {
      "@rocket.chat/apps-cli": "1.9.0",
      // The packager fails against later releases. It also makes this the App's `requiredApiVersion`, which would bar
      // every other release, unless the two start with the same version.
      "@rocket.chat/apps-engine": `${OLDEST_ENGINE} - 1.62.0`,
      "@rocket.chat/ui-kit": "0.36.1",
      "@types/node": "14.18.63",
      typescript: "4.9.5",
    },
  });
}

export const TSCONFIG = printJson({
  compilerOptions: {
    target: "ES2017",
    module: "Node16",
    types: ["node"],
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
});

/** `rc-apps deploy` would also read a login from this file. Its flags take one without leaving it in git. */
export const PACKAGER_CONFIG = printJson({ ignoredFiles: ["**/dist/**", "**/node_modules/**", "**/.*"] });
