import { afterEach, expect, test, vi } from "vitest";
import { KEY, openTab, record } from "./testing/tab.ts";

afterEach(() => vi.unstubAllGlobals());

test("saves changes and their undoing", async () => {
  const tab = await openTab("one");
  tab.setText("two");
  expect(tab.saved()).toBe("two");
  tab.undo();
  tab.undo();
  expect([tab.saved(), tab.fire("beforeunload")]).toEqual(["one", true]);
});

test.each([record("newer", 2, { version: 2 }), "{damaged", "null"])(
  "never writes over the record %s",
  async (given) => {
    const tab = await openTab("one");
    tab.otherTabSaves(given);
    tab.setText("mine");
    expect(tab.useSaving.getState().failure).toMatch(/Another version/);
    tab.openProject("next");
    expect([tab.storage[KEY], tab.listed()]).toEqual([given, ["mine", "next", undefined]]);
  },
);

test("follows a tab that built on its last save", async () => {
  const tab = await openTab("one");
  tab.otherTabSaves(record("theirs", 2, { after: 1 }));
  expect([tab.currentText(), tab.conflict()]).toEqual(["theirs", undefined]);
});

test.each(["ours", "theirs"] as const)("loses neither of two saves that crossed, when %s wins", async (winner) => {
  const tab = await openTab("one");
  tab.setText("ours");
  tab.otherTabSaves(record("theirs", 2, { after: 1 }));
  expect([tab.currentText(), tab.conflict(), tab.fire("beforeunload")]).toEqual(["ours", "theirs", false]);
  tab.choose(winner);
  expect([tab.currentText(), tab.saved(), tab.listed()]).toEqual([winner, winner, ["ours", "theirs"]]);
});

test("notices another tab's save even if no event told of it, and keeps its own as it closes", async () => {
  const tab = await openTab("one");
  tab.storage[KEY] = record("theirs", 2, { after: 1 });
  tab.setText("mine");
  expect([tab.conflict(), tab.saved()]).toEqual(["theirs", "theirs"]);
  tab.fire("pagehide");
  expect(tab.listed()).toEqual(["mine", "theirs"]);
});

test("holds on to a project that found no room, until there is some", async () => {
  const tab = await openTab("one");
  const full = vi.spyOn(tab.methods, "setItem").mockImplementation(() => {
    throw new Error("Full");
  });
  tab.setText("unsaved");
  tab.openProject("next");
  full.mockRestore();
  tab.setText("next, saved");
  expect(tab.fire("beforeunload")).toBe(false);
  await tab.openById(tab.shelvedProjects().find(({ isUnsaved }) => isUnsaved)?.id ?? "");
  expect([tab.listed(), tab.fire("beforeunload")]).toEqual([["next, saved", "one", "unsaved"], true]);
});

test("does not bring back the open project once it is deleted, until that is undone", async () => {
  const tab = await openTab("one");
  const putBack = tab.deleteProject({ id: "one" });
  tab.openProject("next");
  expect(tab.listed()).toEqual(["next"]);
  putBack();
  expect(tab.listed()).toEqual(["next", "one"]);
});

const LONG = "long".repeat(5000);

async function typeInLongText() {
  const tab = await openTab(LONG);
  const type = (group: string, value: string) => tab.setSoon({ path: [], value, group, write: (text) => text + value });
  type("one field", "a");
  type("one field", "ab");
  expect(tab.saved()).toBe(LONG);
  return { ...tab, type };
}

test.each<[string, (tab: Awaited<ReturnType<typeof typeInLongText>>) => unknown]>([
  ["the page is left", (tab) => tab.fire("beforeunload")],
  ["the tab is hidden", (tab) => tab.fire("visibilitychange")],
  ["the designer stops", (tab) => tab.stop()],
  ["another project is opened", (tab) => tab.openProject("next")],
  ["the text is read", (tab) => tab.currentText()],
  ["another field is typed in", (tab) => tab.type("another field", "c")],
])("saves what was typed in a long text when %s", async (_, act) => {
  const tab = await typeInLongText();
  act(tab);
  expect(tab.saved()).toBe(`${LONG}ab`);
});

test("undoes and redoes typing that the text does not hold yet", async () => {
  const tab = await typeInLongText();
  tab.undo();
  expect(tab.currentText()).toBe(LONG);
  tab.redo();
  expect(tab.currentText()).toBe(`${LONG}ab`);
});
