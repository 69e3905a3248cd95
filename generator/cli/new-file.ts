import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { printable } from "./terminal.ts";

/** Writes a file that does not exist yet. If it does, the user is told, and the answer is false. */
export function writeNewFile(file: string, text: string): boolean {
  mkdirSync(dirname(file), { recursive: true });
  try {
    writeFileSync(file, text, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    console.error(printable(`${file} exists already, and Gantry does not overwrite it.`));
    return false;
  }
}
