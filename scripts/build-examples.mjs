// Gathers examples/*.yaml into one JSON module, which every bundler can import without a loader of its own.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const source = fileURLToPath(new URL("../examples", import.meta.url));
const target = fileURLToPath(new URL("../.built/examples.json", import.meta.url));

/** An unchanged file keeps its date, so that what is built from it does not go stale. */
export function buildExamples() {
  const files = readdirSync(source)
    .filter((file) => file.endsWith(".yaml"))
    .sort()
    .map((file) => [basename(file, ".yaml"), readFileSync(join(source, file), "utf8")]);
  const json = JSON.stringify(Object.fromEntries(files));
  if (existsSync(target) && readFileSync(target, "utf8") === json) return;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(target, json);
}
