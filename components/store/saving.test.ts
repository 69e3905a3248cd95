import { afterEach, expect, test, vi } from "vitest";

const record = (text: string, version = 1) => JSON.stringify({ version, text });

/** A fresh page over a storage that holds `stored`. */
async function openTab(stored?: string) {
  const storage = new Map(stored ? [["gantry.project", stored]] : []);
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("localStorage", { getItem: (key) => storage.get(key) ?? null, setItem: storage.set.bind(storage) });
  vi.resetModules();
  const [saving, project] = [await import("./saving.ts"), await import("./project.ts")];
  saving.startSaving();
  return { ...saving, ...project, storage, state: () => [saving.useSaving.getState().status, ...storage.values()] };
}

afterEach(() => vi.unstubAllGlobals());

test("restores the project, and saves changes and their undoing", async () => {
  const tab = await openTab(record("one"));
  tab.setText("two");
  expect(tab.state()).toEqual(["saved", record("two")]);
  tab.undo();
  tab.undo();
  expect(tab.state()).toEqual(["saved", record("one")]);
});

test.each([record("newer", 2), "{damaged", "null"])("writes over the record %s only when told to", async (given) => {
  const tab = await openTab(given);
  tab.setText("mine");
  expect(tab.state()).toEqual(["foreign", given]);
  tab.overwriteSaved();
  expect(tab.state()).toEqual(["saved", record("mine")]);
});

test("notices another tab's save even if no event told of it", async () => {
  const tab = await openTab(record("one"));
  tab.storage.set("gantry.project", record("theirs"));
  tab.setText("mine");
  expect(tab.state()).toEqual(["conflict", record("theirs")]);
});
