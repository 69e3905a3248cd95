import { type Browser, chromium, type Page } from "@playwright/test";
import { withDesigner } from "./designer-server.ts";

export function inBrowser(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  return withDesigner(async ({ url }) => {
    const browser = await chromium.launch({ executablePath: process.env.GANTRY_CHROMIUM || undefined });
    await use(browser, url).finally(() => browser.close());
  });
}

/** Ends once the project is checked. */
export async function openProject(page: Page, text: string): Promise<void> {
  const file = { name: "gantry.yaml", mimeType: "text/plain", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  await page
    .getByRole("contentinfo")
    .getByText(/No problems|warning/)
    .waitFor();
}
