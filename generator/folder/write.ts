import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Files } from "../files.ts";
import { apply } from "./apply.ts";
import { type Changes, changesFor, type WriteOptions } from "./changes.ts";
import { isAbandoned, stagingFolders } from "./staging.ts";

export interface Written extends Changes {
  /** The folder that holds a copy of each edited file. */
  copies?: string;
}

/** Writes a generated project into a folder: all of it, or nothing when there are conflicts or it throws. */
export function writeFolder(folder: string, files: Files, options?: WriteOptions): Written {
  const changes = changesFor(folder, files, options);
  if (changes.conflicts.length > 0) return changes;
  const copies = changes.edited.length > 0 ? keepCopies(folder, changes.edited) : undefined;
  apply(folder, changes);
  for (const staging of stagingFolders(folder).filter(isAbandoned))
    rmSync(join(folder, staging), { recursive: true, force: true });
  for (const path of changes.remove) removeEmptyFolders(folder, posix.dirname(path));
  return { ...changes, copies };
}

/** Each time in a new folder, so that no copy replaces an earlier one. */
function keepCopies(folder: string, paths: string[]): string {
  const copies = mkdtempSync(join(folder, `gantry-backup-${new Date().toISOString().slice(0, 10)}-`));
  for (const path of paths) {
    mkdirSync(dirname(join(copies, path)), { recursive: true });
    copyFileSync(join(folder, path), join(copies, path));
  }
  return copies;
}

function removeEmptyFolders(folder: string, path: string): void {
  const target = join(folder, path);
  if (path === "." || !existsSync(target) || readdirSync(target).length > 0) return;
  rmdirSync(target);
  removeEmptyFolders(folder, posix.dirname(path));
}
