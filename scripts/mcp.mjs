// What the gemini-cli extension starts. gemini-cli only clones an extension, so its packages may be missing.
import { install } from "./setup/install.mjs";

install();
process.argv.splice(2, 0, "mcp");
await import("../bin/gantry.mjs");
