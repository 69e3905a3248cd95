// Part of the quick bundle, whose path is `__filename`. It reads what `quick-data.mjs` sets aside.
import { openSync, readSync } from "node:fs";

let file;

/**
 * @param {Record<string, string | object>} places Each member's start and end in the file, or another such record.
 * @returns {Record<string, unknown>}
 */
export function lazyRecord(places) {
  const known = new Map();
  const get = (_, key) =>
    typeof places[key] === "string" ? known.getOrInsertComputed(places[key], read) : places[key];
  return new Proxy(places, { get });
}

function read(place) {
  const [start, end] = place.split(" ").map(Number);
  const bytes = Buffer.allocUnsafe(end - start);
  file ??= openSync(`${__filename}.data`);
  readSync(file, bytes, 0, bytes.length, start);
  return JSON.parse(bytes.toString("latin1"));
}
