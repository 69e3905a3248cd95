import { test as base, expect } from "@playwright/test";
import { type Reply, type ScriptedModel, startModel } from "../hosts/model.ts";
import { Designer } from "./designer.ts";
import { serve, TOKEN } from "./serve.ts";

/** The first start may have to make the production build. */
const SLOW_START = { scope: "worker", timeout: 900_000 } as const;

interface Servers {
  /** Its `reply` answers every request until a test sets another. */
  model: ScriptedModel & { reply: Reply };
  urlWithModel: string;
  urlWithoutModel: string;
}

export const test = base.extend<{ designer: Designer }, Servers>({
  model: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const model = Object.assign(await startModel(() => model.reply), { reply: null as Reply });
      await use(model);
      model.close();
    },
    { scope: "worker" },
  ],
  urlWithModel: [({ model }, use) => serve(model.env, use), SLOW_START],
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  urlWithoutModel: [({}, use) => serve({}, use), SLOW_START],

  designer: async ({ page, context, urlWithModel }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    context.on("console", (message) => {
      // The browser also logs the refusals that some tests ask for.
      const isRefusal = /status of (401|422)/.test(message.text());
      if (message.type() === "error" && !isRefusal) faults.push(message.text());
    });
    context.on("request", (request) => {
      if (!/^(?:blob:|data:|http:\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(`It asked for ${request.url()}`);
    });
    await page.goto(`${urlWithModel}#token=${TOKEN}`);
    await expect(page.getByRole("main")).toBeVisible();
    // The page is prerendered, and hears no key until it has hydrated. Next adds this element then.
    await expect(page.locator("next-route-announcer")).toBeAttached();
    await use(new Designer(page));
    expect(faults).toEqual([]);
  },
});

export { expect, serve, TOKEN };
