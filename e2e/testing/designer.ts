import { readFileSync } from "node:fs";
import { expect, type Locator, type Page } from "@playwright/test";
import { parse, stringify } from "yaml";

export const ONBOARDING = readFileSync("examples/onboarding.yaml", "utf8");

export function projectWith(steps: object[], workflow = {}) {
  return stringify({
    format: 1,
    name: "sample",
    workflows: [{ name: "job", description: "A job.", steps, ...workflow }],
  });
}

/** What a user does in the designer, and what they can see of it. */
export class Designer {
  readonly page: Page;
  readonly inspector: Locator;

  constructor(page: Page) {
    this.page = page;
    this.inspector = page.getByRole("complementary", { name: "Inspector" });
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  step(id: string) {
    return this.page.getByRole("group", { name: `Step ${id}`, exact: true });
  }

  link(description: string) {
    return this.page.getByLabel(description, { exact: true });
  }

  /** A field with its label, its input, its buttons and its problems. */
  field(label: string) {
    return this.inspector.getByRole("group", { name: `${label} field`, exact: true });
  }

  input(label: string) {
    return this.inspector.getByLabel(label, { exact: true });
  }

  async chooseFile(name: string, content: string | Buffer) {
    const buffer = Buffer.from(content);
    await this.page.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  async open(text: string) {
    await this.chooseFile("gantry.yaml", text);
    await expect(this.page.getByRole("contentinfo")).toContainText(/No problems|error|warning/);
  }

  async addStep(...searches: string[]) {
    await this.button("Add step").click();
    for (const search of searches) {
      await this.page.getByRole("combobox", { name: "Search" }).fill(search);
      await this.page.keyboard.press("Enter");
    }
  }

  /** Types a name into one of the boxes that add something. */
  async addByName(label: string, name: string) {
    await this.input(label).fill(name);
    await this.page.keyboard.press("Enter");
  }

  async connect(from: string, to: string, handle = "after") {
    await this.step(from).locator(`[data-handleid=${handle}]`).dragTo(this.step(to).locator(".target"), { steps: 4 });
  }

  async download(button: string) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  /** The project, as the browser has saved it. */
  async text(): Promise<string> {
    await expect(this.page.getByText("Saving…")).toBeHidden();
    return this.page.evaluate(() => JSON.parse(localStorage.getItem("gantry.project") ?? "{}").text);
  }

  async project() {
    return parse(await this.text());
  }

  async steps() {
    return (await this.project()).workflows[0].steps;
  }
}
