import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { benchGenerator } from "./generator.ts";
import { benchServer } from "./server.ts";

const { values, positionals } = parseArgs({ options: { peer: { type: "string" } }, allowPositionals: true });
const wanted = (part: string): boolean => positionals.length === 0 || positionals.includes(part);
const folder = mkdtempSync(join(tmpdir(), "gantry-bench-"));
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  if (wanted("server")) await benchServer(folder, values.peer);
  if (wanted("generator")) await benchGenerator(folder);
} finally {
  rmSync(folder, { recursive: true });
}
