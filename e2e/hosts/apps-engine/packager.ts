import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

/** Builds an App's source with Rocket.Chat's own `rc-apps`, as a user would. It installs some 400 packages. */
export async function packageOfficially(files: Map<string, string | Uint8Array>): Promise<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), "gantry-rc-apps-"));
  const cwd = join(folder, "rc-app");
  try {
    for (const [path, content] of [...files].filter(([path]) => !path.endsWith(".zip"))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    for (const args of [["install"], ["run", "package"]]) await promisify(execFile)("npm", args, { cwd });
    return readFileSync(join(cwd, "dist", readdirSync(join(cwd, "dist"))[0]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
