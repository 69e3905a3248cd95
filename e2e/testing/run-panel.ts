import { expect, type Locator, type Page } from "@playwright/test";

/** What a user does in a test run, and what they can see of it. */
export class RunPanel {
  readonly panel: Locator;
  readonly status: Locator;
  readonly chat: Locator;

  constructor(page: Page) {
    this.panel = page.getByRole("region", { name: "Test run" });
    this.status = this.panel.getByRole("status").first();
    this.chat = this.panel.getByRole("region", { name: "Chat" });
  }

  button(name: string) {
    return this.panel.getByRole("button", { name, exact: true });
  }

  row(title: string) {
    return this.panel.getByRole("navigation").getByRole("button").filter({ hasText: title });
  }

  data(title: string) {
    return this.panel.getByRole("region", { name: title, exact: true });
  }

  message(name: string) {
    return this.chat.getByRole("article", { name, exact: true });
  }

  async tryIt(status: string) {
    await this.panel.page().getByRole("button", { name: "Try it" }).click();
    await expect(this.status).toContainText(status);
  }

  async again(status: string) {
    await this.button("Run").click();
    await expect(this.status).toContainText(status);
  }
}
