import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { KUDOS } from "../generator/catalog/testing/specs.ts";
import { run } from "../generator/testing/spawn.ts";
import { Designer, projectWith } from "./testing/designer.ts";
import { serve } from "./testing/fixtures.ts";

test("an open designer checks, finds and generates an operation that an update adds", async ({ page }, info) => {
  test.slow();
  const env = { GANTRY_CACHE: info.outputPath("cache"), GANTRY_OPENAPI: info.outputPath("specs") };
  mkdirSync(env.GANTRY_OPENAPI);
  writeFileSync(join(env.GANTRY_OPENAPI, "kudos.json"), KUDOS);
  const project = projectWith([{ id: "kudos", type: "api_call", operationId: "kudos.list" }]);

  await serve(env, async (url) => {
    const designer = new Designer(page);
    const status = page.getByRole("contentinfo");
    const generated = async () =>
      (await page.request.post(new URL("/api/generate", url).href, { data: project })).status();
    await page.goto(url);
    await designer.open(project);
    await expect(status).toContainText("1 error");
    expect(await generated()).toBe(422);

    expect((await run(process.execPath, ["bin/gantry.mjs", "catalog", "update"], { env })).code).toBe(0);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await expect(status).toContainText("No problems");
    await designer.step("kudos").click();
    await expect(designer.inspector).toContainText("List kudos");
    expect(await generated()).toBe(200);
  });
});
