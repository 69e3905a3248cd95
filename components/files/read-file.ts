import { MAX_BYTES, TOO_LARGE } from "../../lib/project/limits.ts";
import { PROJECT_FILE } from "./save-file.ts";

async function projectInZip(file: File): Promise<Uint8Array> {
  const { unzipSync } = await import("fflate");
  const zip = new Uint8Array(await file.arrayBuffer());
  let isTooLarge = false;
  let entries: Uint8Array[];
  try {
    const files = unzipSync(zip, {
      filter({ name, originalSize }) {
        if (!/^(?:[^/\\]+[/\\])?gantry\.yaml$/.test(name)) return false;
        isTooLarge ||= originalSize > MAX_BYTES;
        return !isTooLarge;
      },
    });
    entries = Object.values(files);
  } catch {
    throw new Error("It is not a zip, or it is damaged.");
  }
  if (isTooLarge) throw new Error(TOO_LARGE);
  if (!entries[0]) throw new Error(`It holds no ${PROJECT_FILE}.`);
  return entries[0];
}

/** A file's text, or that of the project in a downloaded zip. */
export async function readFile(file: File): Promise<string> {
  const isZip = /\.zip$/i.test(file.name);
  if (!isZip && file.size > MAX_BYTES) throw new Error(TOO_LARGE);
  const bytes = isZip ? await projectInZip(file) : await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Error("This is not UTF-8 text. Save it as UTF-8.");
  }
}
