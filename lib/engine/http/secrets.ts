const HIDDEN = "[secret]";

/** Takes secrets out of whatever a server echoes, in the spellings that a request gives them. */
export class Secrets {
  private spellings: string[] = [];

  constructor(values: unknown[]) {
    for (const value of values) this.add(value);
  }

  add(secret: unknown): void {
    if (typeof secret !== "string" || !secret.trim()) return;
    const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
    const spellings = [secret, secret.trim(), encodeURIComponent(secret), inForm, JSON.stringify(secret).slice(1, -1)];
    // A secret address, such as a webhook's, comes back in error pages as its path alone.
    const path = URL.canParse(secret) ? new URL(secret).pathname : "";
    if (path.length > 8) spellings.push(path);
    this.spellings = [...new Set([...this.spellings, ...spellings])].sort((a, b) => b.length - a.length);
  }

  hide<T>(value: T): T;
  hide(value: unknown): unknown {
    if (this.spellings.length === 0) return value;
    if (typeof value === "string")
      return this.spellings.reduce((text, secret) => text.replaceAll(secret, HIDDEN), value);
    if (typeof value === "number") return this.spellings.includes(String(value)) ? HIDDEN : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((one) => this.hide(one));
    return Object.fromEntries(Object.entries(value).map(([key, one]) => [this.hide(key), this.hide(one)]));
  }
}
