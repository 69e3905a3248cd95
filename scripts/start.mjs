import { install } from "./setup/install.mjs";

install();
process.argv.splice(2, 0, "serve");
await import("../bin/gantry.mjs");
