import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundle.mjs";

export const readPackage = (folder) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));

export const own = readPackage(root);

/** `external` in package.json names the packages that cannot be bundled. */
export const external = own.external ?? [];
