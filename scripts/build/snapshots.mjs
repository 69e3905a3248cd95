import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildExamples } from "../build-examples.mjs";
import { root, stampOf } from "./stamp.mjs";

const built = join(root, ".built");
const RUNTIME_FOLDERS = ["engine", "events", "expression", "llm", "practice", "rocketchat", "trial"].map(
  (name) => `lib/${name}`,
);

/** Writes the JSON modules through which source files reach code that has no file system. */
export async function buildSnapshots() {
  mkdirSync(built, { recursive: true });
  buildExamples();
  await refresh("app", ["generator/app", "generator/runtime"], snapshotApp);
  await refresh("runtime", [...RUNTIME_FOLDERS, "generator/runtime", "generator/server/shipped"], async () =>
    (await import("./runtime.mjs")).snapshotRuntime(),
  );
}

/** The stamp is inside the file, and the file appears whole, so any number of processes can do this at once. */
async function refresh(name, sources, make) {
  const file = join(built, `${name}.json`);
  const stamp = stampOf([...sources, "scripts/build", "package-lock.json"]);
  if (existsSync(file) && JSON.parse(readFileSync(file, "utf8")).stamp === stamp) return;
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify({ stamp, ...(await make()) }));
  renameSync(draft, file);
}

/** Node 20 cannot import TypeScript, so the module is bundled first. */
async function snapshotApp() {
  const { build } = await import("esbuild");
  const outfile = join(built, `app-snapshot.${process.pid}.mjs`);
  const entryPoints = [join(root, "generator/app/snapshot.ts")];
  await build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
  try {
    return await (await import(pathToFileURL(outfile).href)).snapshotApp(root);
  } finally {
    rmSync(outfile);
  }
}
