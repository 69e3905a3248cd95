import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../build/stamp.mjs";
import { run } from "./run.mjs";

/**
 * @param {string} lockfile
 * @returns {Record<string, {version: string, optional?: boolean}>}
 */
function packagesOf(lockfile) {
  const path = join(root, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the lockfile's packages unless they are all there, and ends the process if that fails. Standard input and output are left alone, since they may carry MCP. */
export function install() {
  const installed = packagesOf("node_modules/.package-lock.json");
  const isCurrent = Object.entries(packagesOf("package-lock.json")).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
  if (!isCurrent && !run("npm ci --include=dev", {}, ["ignore", 2, 2])) process.exit(1);
}
