import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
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

/** The simplest step that there is. */
export const value = (id: string, more = {}) => ({ id, type: "transform", expression: "1", ...more });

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

  trigger(title: string) {
    return this.page.getByRole("group", { name: `Trigger ${title}`, exact: true });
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
    const before = this.page.url();
    await this.chooseFile("gantry.yaml", text);
    await expect(this.page).not.toHaveURL(before);
    await expect(this.page.getByRole("contentinfo")).toContainText(/No problems|error|warning/, { timeout: 45_000 });
  }

  /** Takes the first hit of a search, in the palette or in a dialog. */
  async pick(search: string) {
    await this.page.getByRole("combobox", { name: "Search", exact: true }).fill(search);
    await this.page.keyboard.press("Enter");
  }

  /** It runs after the selected step, if there is one. */
  async addStep(...searches: string[]) {
    await this.button("Add step").click();
    for (const search of searches) await this.pick(search);
  }

  async command(title: string) {
    await this.page.keyboard.press("ControlOrMeta+k");
    await this.pick(title);
  }

  /** A point on a link's line, in the window. */
  pointOn(description: string) {
    return this.link(description)
      .locator(".react-flow__edge-path")
      .evaluate((path: SVGPathElement) => {
        const { x, y } = path
          .getPointAtLength(path.getTotalLength() / 2)
          .matrixTransform(path.getScreenCTM() ?? undefined);
        return { x, y };
      });
  }

  async drag(from: Locator, { x, y }: { x: number; y: number }) {
    await from.hover();
    await this.page.mouse.down();
    await this.page.mouse.move(x - 1, y, { steps: 4 });
    await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  /** In light and in dark, axe finds nothing serious on the page as it is. */
  async expectAccessible() {
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page: this.page })
        .setLegacyMode()
        .options({ resultTypes: ["violations"] })
        .analyze();
      const found = violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
      expect.soft(found, colorScheme).toEqual([]);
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
    const key = `gantry.project.${new URL(this.page.url()).searchParams.get("project")}`;
    return this.page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? "{}").text, key);
  }

  async project() {
    return parse(await this.text());
  }

  async steps() {
    return (await this.project()).workflows[0].steps;
  }
}
