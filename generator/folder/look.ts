import { lstatSync, readFileSync, type Stats } from "node:fs";
import { normalize } from "node:path";

/** A plain file's bytes; nothing where the path is free; else what is in the way. A link could lead out of the folder. */
export type Look = (path: string) => Buffer | string | undefined;

/** For one pass over a folder, since it asks about each place only once. */
export function lookInto(given: string): Look {
  const folder = normalize(given);
  const known = new Map<string, Stats | undefined>();
  return (path) => {
    let part = "";
    for (const name of path.split("/")) {
      part = part ? `${part}/${name}` : name;
      if (!known.has(part)) known.set(part, lstatSync(`${folder}/${part}`, { throwIfNoEntry: false }));
      const stats = known.get(part);
      if (!stats) return undefined;
      if (stats.isSymbolicLink()) return `${part} is a link.`;
      if (part === path ? !stats.isFile() : !stats.isDirectory())
        return `${part} is not a ${part === path ? "file" : "folder"}.`;
    }
    return readFileSync(`${folder}/${path}`);
  };
}
