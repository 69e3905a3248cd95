import { cpSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { buildCommand, PACKED_COMMAND } from "./command.mjs";
import { root } from "./stamp.mjs";

/** What `gantry serve` reads, beside the files that Next has traced. */
const FILES = [
  "LICENSE",
  "bin",
  "public",
  "next.config.mjs",
  ...["command", "designer", "quick", "stamp"].map((name) => `scripts/build/${name}.mjs`),
];

const SERVER = `process.argv.splice(2, 0, "serve");
await import("./bin/gantry.mjs");
`;

/**
 * Completes Next's standalone output, and puts `gantry serve` in the place of its server, which has no token, no
 * workers and no log.
 * @param {string} build Next's folder.
 */
export async function completeStandalone(build) {
  const folder = join(build, "standalone");
  const copy = (from, to) => cpSync(from, join(folder, to), { recursive: true });
  for (const file of FILES) copy(join(root, file), file);
  copy(join(build, "static"), join(basename(build), "static"));
  copy(dirname(await buildCommand()), dirname(PACKED_COMMAND));
  writeFileSync(join(folder, "server.js"), SERVER);
  // Next copies the checkout's own settings, keys and all.
  for (const name of readdirSync(folder)) if (name.startsWith(".env")) rmSync(join(folder, name));
}
