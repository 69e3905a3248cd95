// Builds whatever is stale. With `--designer`, that includes Next's production build.
import { buildCommand } from "./build/command.mjs";
import { buildDesigner } from "./build/designer.mjs";

await buildCommand();
if (process.argv.includes("--designer") && !(await buildDesigner())) process.exitCode = 1;
