import snapshot from "../../.built/app.json" with { type: "json" };
import type { Plan } from "../../lib/engine/plan.ts";
import { type Files, markConstant, zipBytes } from "../zip.ts";
import { printClassScript, printClassSource } from "./app-class.ts";
import { identityOf } from "./identity.ts";
import { ICON_FILE, PACKAGER_CONFIG, printAppManifest, printPackage, TSCONFIG } from "./manifests.ts";
import { subscriptionsOf } from "./subscriptions.ts";

const icon = Buffer.from(snapshot.icon, "base64");
const constantFiles: Files = new Map<string, string | Uint8Array>([
  ...Object.entries<string>(snapshot.sources),
  [ICON_FILE, icon],
  ["tsconfig.json", TSCONFIG],
  [".rcappsconfig", PACKAGER_CONFIG],
]);
for (const content of constantFiles.values()) markConstant(content);

/** The App's source and its package, under `rc-app/`. A project without an event trigger has no App. */
export async function appFiles(plan: Plan, appId: string | undefined): Promise<Files> {
  const subscriptions = subscriptionsOf(plan);
  if (subscriptions.length === 0) return new Map();

  const identity = identityOf(plan.name, appId);
  const { className, slug } = identity;
  const manifest = printAppManifest(plan, identity, subscriptions);
  const packaged: Files = new Map<string, string | Uint8Array>([
    ["app.json", manifest],
    [`${className}.js`, printClassScript(className, subscriptions, snapshot.bundle)],
    [ICON_FILE, icon],
  ]);
  const files: [string, string | Uint8Array][] = [
    ["app.json", manifest],
    [`${className}.ts`, printClassSource(className, subscriptions)],
    ["package.json", printPackage(identity)],
    ...constantFiles,
    [`dist/${slug}.zip`, await zipBytes(packaged)],
  ];
  return new Map(files.map(([path, content]) => [`rc-app/${path}`, content]));
}
