import { join } from "node:path";
import { defineConfig } from "@playwright/test";

// No test may see, or write to, the user's own cache.
process.env.GANTRY_CACHE = join(import.meta.dirname, ".built/test-cache");

// Each worker starts `gantry serve` itself, on a port that the system picks: see e2e/testing/fixtures.ts.
export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: {
      executablePath: process.env.GANTRY_CHROMIUM || undefined,
      args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
});
