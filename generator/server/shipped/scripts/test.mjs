// The tests are bundled as the server is, so that they run the code that ships. Arguments go to `node --test`.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { options, root } from "./bundle.mjs";
import { external } from "./package.mjs";
import "./stubs.mjs";

const outdir = mkdtempSync(join(tmpdir(), "mcp-server-tests-"));
try {
  // What is not bundled is found from there.
  symlinkSync(join(root, "node_modules"), join(outdir, "node_modules"), "junction");
  await build({
    ...options,
    external,
    entryPoints: ["src/tests/*.test.ts"],
    outdir,
    sourcemap: true,
    sourcesContent: false,
  });
  const tests = readdirSync(outdir).filter((name) => name.endsWith(".test.mjs"));
  const args = ["--enable-source-maps", "--test", ...process.argv.slice(2), ...tests];
  process.exitCode = spawnSync(process.execPath, args, { cwd: outdir, stdio: "inherit" }).status ?? 1;
} finally {
  rmSync(outdir, { recursive: true });
}
