import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeFileSync } from "atomically";
import { type Selection, selectionSchema } from "../lib/draft/selection.ts";
import { type DraftEvent, selectionIn } from "../lib/draft/stages.ts";
import { cacheFolder } from "./cache-folder.ts";
import { messageOf } from "./runtime/log.ts";

const file = (): string => join(cacheFolder(), "last-selection.json");

/** Saves the selection of a new project's draft as soon as there is one, so that it outlasts a later failure. */
export function keepSelection(event: DraftEvent): void {
  const selection = selectionIn(event);
  if (!selection || selection.isChange) return;
  try {
    // It holds the prompt, which is the user's own business.
    writeFileSync(file(), `${JSON.stringify(selection, null, 2)}\n`, { mode: 0o600 });
  } catch (error) {
    console.error(`The selection could not be saved: ${messageOf(error)}. Check GANTRY_CACHE.`);
  }
}

/** The selection, or why there is none. */
export function readSelection(): Selection | string {
  try {
    const { data, error } = selectionSchema.safeParse(JSON.parse(readFileSync(file(), "utf8").trim()));
    if (data) return data;
    return `${file()} cannot be used. ${error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`)[0]}`;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return `No selection is saved in ${cacheFolder()} yet.`;
    return `${file()} cannot be read: ${messageOf(error)}.`;
  }
}
