import { vi } from "vitest";

export const record = (text: string, version = 1) => JSON.stringify({ version, text });

/** A fresh page over a storage that holds the record `stored` as its project, and `others`. */
export async function openTab(stored: string, others: Record<string, string> = {}) {
  const storage: Record<string, string> = { "gantry.project": stored, ...others };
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
    ...(await import("../recent.ts")),
    ...(await import("../view.ts")),
    ...(await import("../notice.ts")),
  };
  return {
    ...modules,
    storage,
    methods,
    stop: modules.startSaving(),
    fire: (type: string) => page.dispatchEvent(new Event(type)),
    state: () => [modules.useSaving.getState().status, storage["gantry.project"]],
    recent: () => modules.recentProjects().map(({ text }) => text),
  };
}
