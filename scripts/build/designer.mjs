import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import config from "../../next.config.mjs";
import { isPacked, root, SHARED_SOURCES, stampOf } from "./stamp.mjs";

export const BUILD = join(root, config.distDir);
const SOURCES = [...SHARED_SOURCES, "app", "components", "public", "next.config.mjs", "postcss.config.mjs"];

/**
 * Makes Next's production build unless that is done.
 * @returns {Promise<boolean>} False when the build was stopped, or failed; Next has then said why.
 */
export async function buildDesigner() {
  if (isPacked) return true;
  const stampFile = join(BUILD, "gantry-stamp");
  const stamp = stampOf(SOURCES);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return true;

  console.error("Building the designer. This happens once, and again when its sources change.");
  rmSync(stampFile, { force: true });
  const next = createRequire(import.meta.url).resolve("next/dist/bin/next");
  const env = { ...process.env, NODE_ENV: "production", NEXT_TELEMETRY_DISABLED: "1" };
  const build = spawn(process.execPath, [next, "build"], { cwd: root, env, stdio: ["ignore", 2, 2] });
  const stop = (signal) => build.kill(signal);
  process.on("SIGINT", stop).on("SIGTERM", stop);
  const [code] = await once(build, "exit");
  process.off("SIGINT", stop).off("SIGTERM", stop);
  const built = code === 0 && !build.killed;
  if (!built) return false;
  await (await import("./standalone.mjs")).completeStandalone(BUILD);
  writeFileSync(stampFile, stamp);
  return true;
}
