import { readFileSync } from "node:fs";
import { join } from "node:path";
import { options, root } from "./bundle.mjs";

export const readPackage = (folder) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, "package.json"))));

export const own = readPackage(root);

/** `external` in package.json names further packages that cannot be bundled. */
export const external = [...options.external, ...(own.external ?? [])];
