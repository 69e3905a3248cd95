/** Every later release must read the records of this one, so a change of their shape takes a new version. */
const VERSION = 1;

/** How a project's text is kept in the browser's storage. */
export function recordOf(text: string): string {
  return JSON.stringify({ version: VERSION, text });
}

/** Gives nothing for a record that is damaged, or of another version. */
export function textOf(record: string | null): string | undefined {
  try {
    const { version, text } = JSON.parse(record ?? "");
    return version === VERSION && typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}
