import { vi } from "vitest";

export const record = (text: string, savedAt = 1, more = {}) => JSON.stringify({ version: 1, text, savedAt, ...more });

export const KEY = "gantry.project.one";

/** A fresh page that has opened the project `text`, from a storage that also holds `others`. */
export async function openTab(text: string, others: Record<string, string> = {}) {
  const storage: Record<string, string> = { [KEY]: record(text), ...others };
  const methods = {
    getItem: (key: string) => storage[key] ?? null,
    setItem: (key: string, value: string) => void Object.assign(storage, { [key]: value }),
    removeItem: (key: string) => delete storage[key],
  };
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("localStorage", Object.setPrototypeOf(storage, methods));
  vi.resetModules();
  const modules = {
    ...(await import("../saving.ts")),
    ...(await import("../project.ts")),
    ...(await import("../projects.ts")),
    ...(await import("../shelf.ts")),
    ...(await import("../view.ts")),
  };
  const stop = modules.startSaving();
  await modules.openById("one");
  /** Tells whether the event was let through. */
  const fire = (type: string, more = {}) =>
    page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), more));
  return {
    ...modules,
    storage,
    methods,
    stop,
    fire,
    otherTabSaves(newValue: string) {
      storage[KEY] = newValue;
      fire("storage", { key: KEY, newValue });
    },
    saved: () => JSON.parse(storage[KEY] ?? "{}").text,
    conflict: () => modules.useSaving.getState().theirs?.text,
    listed: () =>
      modules
        .shelvedProjects()
        .map(({ text }) => text)
        .sort(),
  };
}
