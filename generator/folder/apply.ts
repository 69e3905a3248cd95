import { copyFileSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MANIFEST_FILE } from "../manifest.ts";
import type { Changes } from "./changes.ts";
import { STAGING_PREFIX } from "./staging.ts";

/**
 * All is written aside first, so that the folder changes only by renames, which a fault undoes. A kill cannot be undone,
 * so their order leaves no file partial and no import dangling: what is new, what changed, what goes, the manifest.
 */
export function apply(folder: string, { write, remove, manifest }: Changes): void {
  const undo: (() => void)[] = [];
  try {
    const made = mkdirSync(folder, { recursive: true });
    const staging = mkdtempSync(join(folder, STAGING_PREFIX));
    undo.push(() => rmSync(made ?? staging, { recursive: true }));
    const prepared = new Set<string>();
    const aside = (kind: "new" | "old", path: string): string => {
      const file = `${staging}/${kind}/${path}`;
      const parent = dirname(file);
      if (!prepared.has(parent)) mkdirSync(parent, { recursive: true });
      prepared.add(parent);
      return file;
    };

    const [added, changed] = [new Set<string>(), new Set<string>()];
    for (const [path, content] of manifest ? [...write, [MANIFEST_FILE, manifest] as const] : write) {
      writeFileSync(aside("new", path), content);
      const missing = topmostMissing(folder, path, added);
      if (missing) added.add(missing);
      else {
        copyFileSync(join(folder, path), aside("old", path));
        changed.add(path);
      }
    }
    // From this copy the next run knows the files of a run that was killed.
    if (manifest) writeFileSync(join(staging, MANIFEST_FILE), manifest);

    const bringIn = (path: string): void => {
      const [fresh, target] = [join(staging, "new", path), join(folder, path)];
      renameSync(fresh, target);
      undo.push(() => (changed.has(path) ? renameSync(aside("old", path), target) : renameSync(target, fresh)));
    };
    for (const path of [...added, ...changed]) if (path !== MANIFEST_FILE) bringIn(path);
    for (const path of remove) {
      renameSync(join(folder, path), aside("old", path));
      undo.push(() => renameSync(aside("old", path), join(folder, path)));
    }
    if (manifest) bringIn(MANIFEST_FILE);
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}

/** A new folder appears whole, in one rename. Nothing if the file is there. */
function topmostMissing(folder: string, path: string, known: Set<string>): string | undefined {
  let place = "";
  for (const name of path.split("/")) {
    place = place ? `${place}/${name}` : name;
    if (known.has(place) || !existsSync(join(folder, place))) return place;
  }
  return undefined;
}
