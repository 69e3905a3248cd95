// A run writes its files into a staging folder first. One that was killed leaves that behind, with its manifest in it.
import { existsSync, readdirSync } from "node:fs";

export const STAGING_PREFIX = `.gantry-staging-${process.pid}-`;

export function stagingFolders(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder).filter((name) => /^\.gantry-staging-\d+-\w{6}$/.test(name)) : [];
}

/** Whether the process that made it has ended. */
export function isAbandoned(staging: string): boolean {
  const pid = Number(staging.split("-")[2]);
  try {
    return pid === process.pid || !process.kill(pid, 0);
  } catch (error) {
    return error instanceof Error && "code" in error && error.code === "ESRCH";
  }
}
