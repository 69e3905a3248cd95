import { isPacked, root, SHARED_SOURCES, stampOf } from "./stamp.mjs";

const { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } =
  process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

export const PACKED_COMMAND = "dist/main.mjs";
const builds = join(root, ".built/command");
/** A command that is still running loads its chunks on first use, so an old build is not removed at once. */
const KEEP_MS = 60 * 60 * 1000;

/**
 * Bundles the `gantry` command unless that is done. Each state of the sources has a folder of its own, which appears
 * whole, so any number of processes can do this at once.
 * @returns {Promise<string>} The bundle's entry file.
 */
export async function buildCommand() {
  if (isPacked) return join(root, PACKED_COMMAND);
  const folder = join(builds, stampOf(SHARED_SOURCES));
  if (!existsSync(folder)) await bundleInto(folder);
  return join(folder, "main.mjs");
}

/** @param {string} folder */
async function bundleInto(folder) {
  const { bundle } = await import("./bundle.mjs");
  await (await import("./snapshots.mjs")).buildSnapshots();
  mkdirSync(builds, { recursive: true });
  removeOldBuilds();
  const draft = mkdtempSync(`${folder}-`);
  try {
    await bundle(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

function removeOldBuilds() {
  for (const name of readdirSync(builds)) {
    const made = statSync(join(builds, name), { throwIfNoEntry: false })?.mtimeMs;
    if (made && Date.now() - made > KEEP_MS) rmSync(join(builds, name), { recursive: true, force: true });
  }
}
