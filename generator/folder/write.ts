import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Files } from "../zip.ts";
import { type Changes, changesFor } from "./changes.ts";

/**
 * Writes a generated project into a folder: all of it, or nothing when there are conflicts or it throws.
 * @param projectFile The file that the project was read from, which is never changed.
 */
export function writeFolder(folder: string, files: Files, projectFile?: string): Changes {
  const changes = changesFor(folder, files, projectFile);
  if (changes.conflicts.length > 0) return changes;
  apply(folder, changes);
  for (const path of changes.remove) removeEmptyFolders(folder, posix.dirname(path));
  return changes;
}

/** New files are written aside first, so that the folder changes only by renames, each of which can be undone. */
function apply(folder: string, { write, remove }: Changes): void {
  const undo: (() => void)[] = [];
  const makeFolder = (path: string): void => {
    const made = mkdirSync(path, { recursive: true });
    if (made) undo.push(() => rmSync(made, { recursive: true }));
  };
  const move = (from: string, to: string): void => {
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };
  try {
    makeFolder(folder);
    const aside = mkdtempSync(join(folder, ".gantry-"));
    undo.push(() => rmSync(aside, { recursive: true }));
    for (const [index, content] of [...write.values()].entries()) writeFileSync(join(aside, `new-${index}`), content);
    for (const [index, path] of remove.entries()) move(join(folder, path), join(aside, `stale-${index}`));
    for (const [index, path] of [...write.keys()].entries()) {
      const target = join(folder, path);
      if (existsSync(target)) move(target, join(aside, `old-${index}`));
      else makeFolder(dirname(target));
      move(join(aside, `new-${index}`), target);
    }
    rmSync(aside, { recursive: true });
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}

function removeEmptyFolders(folder: string, path: string): void {
  const target = join(folder, path);
  if (path === "." || !existsSync(target) || readdirSync(target).length > 0) return;
  rmdirSync(target);
  removeEmptyFolders(folder, posix.dirname(path));
}
