import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{app,bench,components,e2e,generator,lib,scripts}/**/*.test.{ts,tsx}"],
    globalSetup: "scripts/build/vitest-setup.mjs",
    testTimeout: 30_000,
    hookTimeout: 180_000,
  },
});
