// `npm run bench -- [PART…] [--peer FILE] [--seed N]…`
import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { benchAuthoring } from "./authoring.ts";
import { benchBridge } from "./bridge.ts";
import { benchCanvas } from "./canvas.ts";
import { benchFaults } from "./faults/faults.ts";
import { benchGenerator } from "./generator.ts";
import { benchKeystroke } from "./keystroke.ts";
import { benchLoad } from "./load.ts";
import { benchRuns } from "./runs.ts";
import { benchServer } from "./server.ts";

const { values, positionals } = parseArgs({
  options: { peer: { type: "string" }, seed: { type: "string", multiple: true, default: ["1"] } },
  allowPositionals: true,
});

const PARTS: Record<string, (folder: string) => Promise<void>> = {
  server: (folder) => benchServer(folder, values.peer),
  generator: benchGenerator,
  load: benchLoad,
  authoring: benchAuthoring,
  bridge: benchBridge,
  runs: benchRuns,
  canvas: benchCanvas,
  keystroke: benchKeystroke,
  faults: (folder) => benchFaults(folder, values.seed),
};

const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark ${JSON.stringify(unknown)}. Give any of ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const [name, bench] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), "gantry-bench-"));
  await bench(folder).finally(() => rmSync(folder, { recursive: true }));
}
