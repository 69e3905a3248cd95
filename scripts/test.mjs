import { findChromium } from "./setup/chromium.mjs";
import { install } from "./setup/install.mjs";
import { findPostgres, NO_POSTGRES } from "./setup/postgres.mjs";
import { run } from "./setup/run.mjs";

install();
if (!findPostgres()) {
  if (process.argv.includes("--no-skip")) {
    console.error(NO_POSTGRES);
    process.exit(1);
  }
  // Last, where it is read.
  process.on("exit", () => console.error(`The PostgreSQL tests were skipped. ${NO_POSTGRES}`));
}

const stages = ["npx biome ci --error-on-warnings", "node scripts/build.mjs --designer", "npx tsc", "npx vitest run"];
if (!stages.every((stage) => run(stage))) process.exit(1);

const chromium = await findChromium();
if (!chromium) {
  console.error(
    "The browser tests need Chromium. Run `npx playwright install --with-deps chromium`, then `npm test` again.",
  );
  process.exit(1);
}
if (!run("npx playwright test", { GANTRY_CHROMIUM: chromium })) process.exit(1);
