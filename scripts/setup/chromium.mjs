import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** @returns {string | undefined} */
function onPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The browser for the tests: the setting, PATH, Playwright's own, or as root the system's package.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium() {
  const given = process.env.GANTRY_CHROMIUM || onPath();
  if (given) return given;
  const own = (await import("@playwright/test")).chromium.executablePath();
  if (existsSync(own) || run("npx playwright install --no-shell chromium")) return own;
  if (process.getuid?.() === 0)
    run("apt-get update && apt-get install -y chromium", { DEBIAN_FRONTEND: "noninteractive" });
  return onPath();
}
