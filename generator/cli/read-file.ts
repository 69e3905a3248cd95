import { closeSync, openSync, readSync } from "node:fs";
import { readText } from "../read-text.ts";

/** A file or a pipe, as text. Node's streams take longer to load than a project takes to read. */
export const readFile = (file: string): Promise<string> => readText(chunksOf(file));

function* chunksOf(file: string): Generator<Uint8Array> {
  const descriptor = openSync(file, "r");
  const buffer = Buffer.alloc(64 * 1024);
  try {
    for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
      yield Buffer.from(buffer.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
}
