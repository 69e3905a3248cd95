import type { Page } from "@playwright/test";
import { stringify } from "yaml";
import { inBrowser, openProject } from "./browser.ts";
import { median, ms, printHead, printRow } from "./measure.ts";
import { chainOf } from "./projects.ts";

const FRAME_MS = 1000 / 60;

/** From the next key's own time stamp to the frame in which the status bar changes. */
function untilProblemsChange(page: Page): Promise<number> {
  return page.getByRole("contentinfo").evaluate(async (bar) => {
    const hasError = (): boolean => /\d error/.test(bar.textContent ?? "");
    const before = hasError();
    const key = await new Promise<Event>((resolve) =>
      addEventListener("keydown", resolve, { once: true, capture: true }),
    );
    do await new Promise(requestAnimationFrame);
    while (hasError() === before);
    return performance.now() - key.timeStamp;
  });
}

/** Measures how soon a problem follows a keystroke that makes it or mends it. */
export async function benchKeystroke(): Promise<void> {
  await inBrowser(async (browser, url) => {
    printHead("Steps", "Opening, until checked", "From a keystroke to its problem");
    for (const length of [20, 200, 2000]) {
      const page = await browser.newPage();
      await page.goto(url);
      const start = performance.now();
      await openProject(page, stringify(chainOf(length)));
      const opening = performance.now() - start;
      await page.getByRole("complementary", { name: "Inspector" }).getByLabel("Description", { exact: true }).fill("a");
      const times: number[] = [];
      for (let count = 0; count < 42; count++) {
        const time = untilProblemsChange(page);
        // The pace of typing.
        await page.waitForTimeout(150);
        await page.keyboard.press(count % 2 ? "a" : "Backspace");
        times.push(await time);
      }
      const time = median(times.slice(1));
      printRow(length.toLocaleString("en"), ms(opening), `${ms(time)}, ${(time / FRAME_MS).toFixed(1)} frames`);
      await page.close();
    }
  });
}
