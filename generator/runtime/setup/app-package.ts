import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Invocation } from "../account/commands.ts";

/** Of `rc-app/app.json`. */
export interface AppManifest {
  id: string;
  nameSlug: string;
  permissions: { name: string }[];
}

/** Nothing where the server was copied without `rc-app/`. */
export function readManifest(root: string): AppManifest | undefined {
  const file = resolve(root, "../rc-app/app.json");
  if (!existsSync(file)) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw new Error(`${file} cannot be read. Run \`gantry generate\` again.`, { cause: error });
  }
}

export function readPackage({ root, env, flags }: Invocation): { app: AppManifest; zip: BlobPart } {
  const app = readManifest(root);
  if (!app) throw new Error(`There is no rc-app/ beside ${root}. Deploy from the whole project.`);
  // npm runs a script in the package's folder, and says where it was itself started.
  const file = flags.zip
    ? resolve(env.INIT_CWD ?? "", String(flags.zip))
    : resolve(root, `../rc-app/dist/${app.nameSlug}.zip`);
  if (existsSync(file)) return { app, zip: new Uint8Array(readFileSync(file)) };
  throw new Error(`There is no ${file}. Run \`gantry generate\` again, or name a package with \`-- --zip FILE\`.`);
}
