import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A plain file's bytes; nothing where the path is free; else what is in the way. A link could lead out of the folder. */
export function look(folder: string, path: string): Buffer | string | undefined {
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
