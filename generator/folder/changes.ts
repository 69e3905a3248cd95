// Works out what writing a project into a folder would change. Nothing here writes.
import { lstatSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { digestOf, MANIFEST_FILE, PROJECT_FILE, parseManifest, printManifest } from "../manifest.ts";
import type { Files } from "../zip.ts";

export interface Changes {
  /** New and changed files. The manifest comes last. */
  write: Files;
  /** Gantry's own files that the project no longer has. */
  remove: string[];
  /** Such files that were edited since, and so stay. */
  orphans: string[];
  /** What stands in the way, each as a sentence. With any of these, nothing may change. */
  conflicts: string[];
}

/** All that a project can lose: tools, tests, parts of the runtime and the App. A manifest is believed no further. */
const REMOVABLE = /^(mcp-server\/(src|scripts)|rc-app)(\/(?!\.)[^/\\]+)+$|^rc-app\/\.rcappsconfig$/;

/** @param projectFile The file that the project was read from, which is never changed. */
export function changesFor(folder: string, generated: Files, projectFile?: string): Changes {
  const isProjectFile = (path: string): boolean =>
    projectFile !== undefined && realPathOf(join(folder, path)) === (realPathOf(projectFile) ?? projectFile);
  const files = new Map(generated);
  files.delete(MANIFEST_FILE);
  if (isProjectFile(PROJECT_FILE)) files.delete(PROJECT_FILE);

  const changes: Changes = { write: new Map(), remove: [], orphans: [], conflicts: [] };
  const recorded = recordedDigests(folder);
  if (!recorded) return { ...changes, conflicts: [`${MANIFEST_FILE} is damaged. Restore it, or remove it.`] };

  for (const [path, content] of files) {
    const present = look(folder, path);
    if (typeof present === "string") changes.conflicts.push(present);
    else if (!present) changes.write.set(path, content);
    else if (matches(present, digestOf(content))) continue;
    else if (isProjectFile(path)) changes.conflicts.push(`${path} is the project itself.`);
    else if (matches(present, recorded.get(path))) changes.write.set(path, content);
    else
      changes.conflicts.push(
        `${path} was ${recorded.has(path) ? "edited since Gantry wrote it" : "not written by Gantry"}.`,
      );
  }
  for (const [path, digest] of recorded) {
    if (files.has(path) || !REMOVABLE.test(path) || isProjectFile(path)) continue;
    const present = look(folder, path);
    if (present instanceof Buffer) (matches(present, digest) ? changes.remove : changes.orphans).push(path);
  }
  changes.write.set(MANIFEST_FILE, printManifest(files));
  return { ...changes, conflicts: [...new Set(changes.conflicts)] };
}

function recordedDigests(folder: string): Map<string, string> | undefined {
  const present = look(folder, MANIFEST_FILE);
  if (typeof present === "string") return undefined;
  try {
    return present ? parseManifest(present) : new Map();
  } catch {
    return undefined;
  }
}

/** A plain file's bytes; nothing where the path is free; else what is in the way. A link could lead out of the folder. */
function look(folder: string, path: string): Buffer | string | undefined {
  const names = path.split("/");
  for (let depth = 1; depth <= names.length; depth++) {
    const part = names.slice(0, depth).join("/");
    const stats = lstatSync(join(folder, part), { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (stats.isSymbolicLink()) return `${part} is a link.`;
    if (part === path ? !stats.isFile() : !stats.isDirectory())
      return `${part} is not a ${part === path ? "file" : "folder"}.`;
  }
  return readFileSync(join(folder, path));
}

/** Git on Windows changes line ends as it checks files out, and that is no edit. */
function matches(bytes: Buffer, digest: string | undefined): boolean {
  return digestOf(bytes) === digest || digestOf(new TextDecoder().decode(bytes).replaceAll("\r\n", "\n")) === digest;
}

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
