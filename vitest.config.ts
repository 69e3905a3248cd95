import { join } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{app,bench,components,e2e,eval,generator,lib,scripts}/**/*.test.{ts,tsx}"],
    globalSetup: "scripts/build/vitest-setup.mjs",
    // No test may see, or write to, the user's own cache.
    env: { GANTRY_CACHE: join(import.meta.dirname, ".built/test-cache"), GANTRY_OPENAPI: "" },
    testTimeout: 30_000,
    hookTimeout: 180_000,
  },
});
