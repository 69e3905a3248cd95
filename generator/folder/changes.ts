// Works out what writing a project into a folder would change. Nothing here writes.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Files } from "../files.ts";
import { MANIFEST_FILE, type Manifest, manifestOf, PROJECT_FILE, readManifest } from "../manifest.ts";
import { printJson } from "../print.ts";
import { EDITED, isBuilt, isGantrys, judge } from "./judge.ts";
import { type Look, lookInto } from "./look.ts";
import { stagingFolders } from "./staging.ts";

export interface Changes {
  /** New and changed files, but for the manifest. */
  write: Files;
  /** Gantry's own files that the project no longer has. */
  remove: string[];
  /** The new manifest, unless the one in the folder says the same. */
  manifest?: string;
  /** Those among all these that hold the user's work. */
  edited: string[];
  /** What stands in the way, each as a sentence. With any of these, nothing may change. */
  conflicts: string[];
  /** What `--check` reports. */
  outdated: string[];
}

export interface WriteOptions {
  /** The file that the project was read from, which is never changed. */
  projectFile?: string;
  /** An edited file is no conflict, since a copy of it is kept. */
  force?: boolean;
}

/** All that a project can lose: tools, tests, parts of the runtime and the App. A manifest is believed no further. */
const REMOVABLE = /^(mcp-server\/(src(?!\/handlers\/)|scripts)|rc-app)(\/(?!\.)[^/\\]+)+$|^rc-app\/\.rcappsconfig$/;

export function changesFor(folder: string, generated: Files, { projectFile, force }: WriteOptions = {}): Changes {
  const source = projectFile && (realPathOf(projectFile) ?? projectFile);
  const isProjectFile = (path: string): boolean => source !== undefined && realPathOf(join(folder, path)) === source;
  const look = lookInto(folder);
  const files = new Map(generated);
  files.delete(MANIFEST_FILE);
  if (isProjectFile(PROJECT_FILE)) files.delete(PROJECT_FILE);

  const changes: Changes = { write: new Map(), remove: [], edited: [], conflicts: [], outdated: [] };
  const risk = (path: string, loss: string): void => {
    changes.edited.push(path);
    if (!force) changes.conflicts.push(`${path} ${loss}.`);
  };
  const recorded = manifestAt(look, MANIFEST_FILE);
  if (recorded === "damaged") risk(MANIFEST_FILE, "is damaged");
  else if (typeof recorded === "string") changes.conflicts.push(recorded);
  if (changes.conflicts.length > 0) return changes;
  const interrupted = stagingFolders(folder).map((staging) => manifestAt(look, `${staging}/${MANIFEST_FILE}`));
  const records = [recorded, ...interrupted].filter((manifest) => typeof manifest === "object");

  for (const [path, generatedContent] of files) {
    const present = look(path);
    if (typeof present === "string") {
      changes.conflicts.push(present);
      continue;
    }
    const { content, loss } = present ? judge(path, present, generatedContent, records) : { content: generatedContent };
    if (content === undefined) continue;
    if (present && isProjectFile(path)) changes.conflicts.push(`${path} is the project itself.`);
    else if (loss) risk(path, loss);
    changes.write.set(path, content);
    if (present || !isBuilt(path)) changes.outdated.push(path);
  }
  for (const path of new Set(records.flatMap((record) => Object.keys(record.files)))) {
    const present = !files.has(path) && REMOVABLE.test(path) && !isProjectFile(path) && look(path);
    if (!(present instanceof Buffer) || isRenamedInCase(folder, path, files)) continue;
    if (!isGantrys(path, present, records)) risk(path, `${EDITED}, and the project no longer has it`);
    changes.remove.push(path);
    changes.outdated.push(path);
  }

  const manifest = manifestOf(files);
  if (!isDeepStrictEqual(recorded, manifest)) changes.manifest = printJson(manifest);
  if (typeof recorded !== "object" || !isDeepStrictEqual(generatedIn(recorded), generatedIn(manifest)))
    changes.outdated.push(MANIFEST_FILE);
  return { ...changes, conflicts: [...new Set(changes.conflicts)] };
}

/** On macOS and Windows, a file whose name changed only in case is still the one that the project has. */
function isRenamedInCase(folder: string, path: string, files: Files): boolean {
  const twin = [...files.keys()].find((other) => other.toLowerCase() === path.toLowerCase());
  return twin !== undefined && realPathOf(join(folder, twin)) === realPathOf(join(folder, path));
}

/** A zip's manifest also lists the project file, which is the user's once it is generated from in place. */
const generatedIn = ({ files }: Manifest): object => ({ ...files, [PROJECT_FILE]: undefined });

/** The manifest; nothing where there is none; else "damaged", or what is in the way. */
function manifestAt(look: Look, path: string): Manifest | string | undefined {
  const present = look(path);
  const manifest = present instanceof Buffer ? readManifest(present) : (present as string | undefined);
  return manifest === "newer" ? `${path} was written by a newer Gantry. Upgrade this one.` : manifest;
}

function realPathOf(path: string): string | undefined {
  try {
    return realpathSync.native(path);
  } catch {
    return undefined;
  }
}
