// Building Zod's schemas takes longer than checking a project. The quick bundle therefore tests a project's shape with
// code compiled from their JSON Schema, and loads Zod only for a project which that refuses.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { root } from "./stamp.mjs";

const FORMAT_SCHEMA = "public/gantry.schema.json";

/** A pattern with Unicode's classes takes a millisecond to compile. A name in another script is left to Zod. */
const IN_ASCII = { L: "A-Za-z", M: "", N: "0-9", Nd: "0-9" };

/** @returns {string} A module that exports `hasShape`. */
export function compiledShape() {
  const ajv = new Ajv({ code: { source: true, esm: true }, messages: false, strictTypes: false });
  const schema = JSON.parse(readFileSync(join(root, FORMAT_SCHEMA), "utf8"), (key, value) =>
    key === "pattern" ? value.replace(/\\p\{(\w+)\}/g, (whole, name) => IN_ASCII[name] ?? whole) : value,
  );
  ajv.addSchema(schema, "project");
  return standalone(ajv, { hasShape: "project" });
}

const READ_SHAPE = `
export const readShape = async (value, report) =>
  hasShape(value) ? { project: value, dropped: [] } : (await import("./shape.ts")).readShape(value, report);`;

/**
 * Stands between the checker and `lib/check/shape.ts`.
 * @type {import("esbuild").Plugin}
 */
export const shapeCompiled = {
  name: "shape-compiled",
  setup({ onResolve, onLoad }) {
    const [folder, namespace] = [join(root, "lib/check"), "compiled"];
    onResolve({ filter: /^\.\/shape\.ts$/ }, ({ importer }) =>
      importer === join(folder, "check.ts") ? { path: "shape", namespace } : undefined,
    );
    onLoad({ filter: /^shape$/, namespace }, () => ({ contents: compiledShape() + READ_SHAPE, resolveDir: folder }));
  },
};
