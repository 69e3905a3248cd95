// `npm run bundle`. Only what is named here goes in, so .env, the stored login and the store stay out.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { zipSync } from "fflate";
import "./build.mjs";
import { root } from "./bundle.mjs";
import { external, own, readPackage } from "./package.mjs";

const files = {};
/** The folder of each package in the bundle, by its place there. */
const placed = new Map();

function addFolder(folder, place) {
  for (const name of readdirSync(folder).filter((name) => name !== "node_modules" && !name.startsWith("."))) {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) addFolder(path, `${place}/${name}`);
    else files[`${place}/${name}`] = readFileSync(path);
  }
}

/** With all that it depends on. An optional dependency that is missing is for another platform. */
function addPackage(name, from, parentPlace) {
  const candidates = createRequire(join(from, "package.json")).resolve.paths(`${name}/`);
  const found = candidates.map((folder) => join(folder, name)).find((folder) => existsSync(folder));
  if (!found) return;
  const folder = realpathSync(found);
  const top = `node_modules/${name}`;
  const place = (placed.get(top) ?? folder) === folder ? top : `${parentPlace}/${top}`;
  if (placed.has(place)) return;
  placed.set(place, folder);
  addFolder(folder, place);
  const { dependencies, optionalDependencies } = readPackage(folder);
  for (const needed of Object.keys({ ...dependencies, ...optionalDependencies })) addPackage(needed, folder, place);
}

addFolder(join(root, "dist"), "dist");
for (const name of external.filter((name) => own.dependencies[name])) addPackage(name, root, "dist");

const manifest = JSON.parse(readFileSync(join(root, "manifest.json"), "utf8"));
const isNative = Object.keys(files).some((path) => path.endsWith(".node"));
if (isNative) manifest.compatibility.platforms = [process.platform];
files["manifest.json"] = Buffer.from(JSON.stringify(manifest, null, 2));

const file = join(root, `${manifest.name}.mcpb`);
writeFileSync(file, zipSync(files));
console.error(
  `Bundled ${file}${isNative ? `. It holds native code, for ${process.platform} on ${process.arch}.` : ""}`,
);
