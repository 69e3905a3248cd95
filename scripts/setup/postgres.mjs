import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

const DEBIAN = "/usr/lib/postgresql";

export const NO_POSTGRES =
  "PostgreSQL's `initdb` and `postgres` were not found. Install them, or set GANTRY_POSTGRES to their folder.";

/**
 * The folder of PostgreSQL's programs: the setting, Debian's newest, or one on PATH.
 * @returns {string | undefined}
 */
export function installedPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, "bin")),
    ...(process.env.PATH ?? "").split(delimiter),
  ];
  const isWhole = (folder) => ["initdb", "postgres"].every((name) => existsSync(join(folder, name)));
  return (process.env.GANTRY_POSTGRES ? [process.env.GANTRY_POSTGRES] : folders).find(isWhole);
}

/**
 * That folder. As root, it installs the system's package if there is none.
 * @returns {string | undefined}
 */
export function findPostgres() {
  if (!installedPostgres() && !process.env.GANTRY_POSTGRES && process.getuid?.() === 0)
    run("apt-get update && apt-get install -y --no-install-recommends postgresql", {
      DEBIAN_FRONTEND: "noninteractive",
    });
  return installedPostgres();
}
