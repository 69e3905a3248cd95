// Creates each missing handler from its stub. A handler that exists is yours, and is never touched.
import { constants, copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./bundle.mjs";

const [stubs, handlers] = [join(root, "src/stubs"), join(root, "src/handlers")];

for (const name of existsSync(stubs) ? readdirSync(stubs).filter((name) => name.endsWith(".ts")) : []) {
  mkdirSync(handlers, { recursive: true });
  try {
    copyFileSync(join(stubs, name), join(handlers, name), constants.COPYFILE_EXCL);
    console.error(`Created src/handlers/${name}. It is yours to write.`);
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
  }
}
