import { create } from "zustand";

/** Each project has a key of its own, so saving one never touches another. */
export const PREFIX = "gantry.project.";

/** Every later release must read the records of this one, so a change of their shape takes a new version. */
const VERSION = 1;

export interface Stored {
  text: string;
  savedAt: number;
  /** The `savedAt` of the record that this one replaced. It tells a tab whether its own last save was seen. */
  after?: number;
}

/** Without a `text`, its record is damaged or of another version. */
export type Shelved = { id: string; isUnsaved?: boolean } & Partial<Stored>;

/** Projects for which the browser had no room. They last as long as the page does. */
export const useUnsaved = create<{ unsaved: Shelved[] }>(() => ({ unsaved: [] }));

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join("").slice(-12);
}

export function readRecord(record: string | null): Stored | undefined {
  try {
    const { version, text, savedAt, after } = JSON.parse(record ?? "");
    const fits = version === VERSION && typeof text === "string" && typeof savedAt === "number";
    return fits ? { text, savedAt, after } : undefined;
  } catch {
    return undefined;
  }
}

/** Throws when the storage is full or turned off. */
export function store(id: string, text: string, after?: number): Stored {
  const stored = { text, savedAt: Math.max(Date.now(), (after ?? 0) + 1), after };
  localStorage.setItem(PREFIX + id, JSON.stringify({ version: VERSION, ...stored }));
  return stored;
}

function storedProjects(): Shelved[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => ({ id: key.slice(PREFIX.length), ...readRecord(localStorage.getItem(key)) }));
  } catch {
    // The storage is turned off.
    return [];
  }
}

/** The newest first. */
export function shelvedProjects(): Shelved[] {
  return [...useUnsaved.getState().unsaved, ...storedProjects()].sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** Makes sure that the list of projects has one with this text. */
export function shelve(text: string): void {
  if (shelvedProjects().some((project) => project.text === text)) return;
  try {
    store(newId(), text);
  } catch {
    const project = { id: newId(), text, savedAt: Date.now(), isUnsaved: true };
    useUnsaved.setState(({ unsaved }) => ({ unsaved: [...unsaved, project] }));
  }
}

/** Gives the function that puts it back, which throws if there is no longer room. */
export function unshelve(project: Shelved): () => void {
  const key = PREFIX + project.id;
  if (project.isUnsaved) {
    useUnsaved.setState(({ unsaved }) => ({ unsaved: unsaved.filter(({ id }) => id !== project.id) }));
    return () => useUnsaved.setState(({ unsaved }) => ({ unsaved: [...unsaved, project] }));
  }
  const record = localStorage.getItem(key) ?? "";
  localStorage.removeItem(key);
  return () => localStorage.setItem(key, record);
}
