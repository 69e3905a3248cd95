// Builds what the package ships, for `npm pack` and for an install from a git URL.
import { cpSync, rmSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { buildCommand, PACKED_COMMAND } from "./build/command.mjs";
import { buildDesigner } from "./build/designer.mjs";
import { root } from "./build/stamp.mjs";

// npm also runs this after an install within the checkout, where each command builds what it needs.
const { npm_command: command, INIT_CWD: startedIn = root } = process.env;
const isOwnInstall = command !== "pack" && command !== "publish" && !relative(root, startedIn).startsWith("..");

if (!isOwnInstall) {
  const folder = join(root, dirname(PACKED_COMMAND));
  rmSync(folder, { recursive: true, force: true });
  cpSync(dirname(await buildCommand()), folder, { recursive: true });
  if (!(await buildDesigner())) process.exitCode = 1;
}
