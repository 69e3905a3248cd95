import { zipSync } from "fflate";
import snapshot from "../../.built/app.json" with { type: "json" };
import type { Plan } from "../../lib/engine/plan.ts";
import { type Files, markConstant, ZIP_DATE } from "../files.ts";
import { hasApp } from "../has-app.ts";
import { printClassScript, printClassSource } from "./app-class.ts";
import { identityOf } from "./identity.ts";
import { ICON_FILE, PACKAGER_CONFIG, printAppManifest, printPackage, TSCONFIG } from "./manifests.ts";
import { offersOf } from "./offers.ts";

const icon = Buffer.from(snapshot.icon, "base64");
const constantFiles: Files = new Map<string, string | Uint8Array>([
  ...Object.entries<string>(snapshot.sources),
  [ICON_FILE, icon],
  ["tsconfig.json", TSCONFIG],
  [".rcappsconfig", PACKAGER_CONFIG],
]);
for (const content of constantFiles.values()) markConstant(content);

/** The App's source and its package, under `rc-app/`. Only an event, a command or an App webhook needs one. */
export async function appFiles(plan: Plan, appId: string | undefined): Promise<Files> {
  if (!hasApp(plan)) return new Map();

  const offers = offersOf(plan);
  const identity = identityOf(plan.name, appId);
  const { className, slug } = identity;
  const manifest = printAppManifest(plan, identity, offers);
  const packaged = {
    "app.json": Buffer.from(manifest),
    [`${className}.js`]: Buffer.from(printClassScript(className, offers, snapshot.bundle)),
    [ICON_FILE]: icon,
  };
  const files: [string, string | Uint8Array][] = [
    ["app.json", manifest],
    [`${className}.ts`, printClassSource(className, offers)],
    ["package.json", printPackage(identity)],
    ...constantFiles,
    // Compressing it would take longer than making it, to save a few kilobytes.
    [`dist/${slug}.zip`, zipSync(packaged, { level: 0, mtime: ZIP_DATE })],
  ];
  return new Map(files.map(([path, content]) => [`rc-app/${path}`, content]));
}
