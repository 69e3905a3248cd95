import { afterEach, expect, test, vi } from "vitest";
import { openTab, record } from "./testing/tab.ts";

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
  tab.storage["gantry.project"] = record("theirs");
  tab.setText("mine");
  expect(tab.state()).toEqual(["conflict", record("theirs")]);
  tab.overwriteSaved();
  expect([tab.state(), tab.recent()]).toEqual([["saved", record("mine")], ["theirs"]]);
});

const LONG = "long".repeat(5000);

async function typeInLongText() {
  const tab = await openTab(record(LONG));
  const type = (group: string, value: string) => tab.setSoon({ path: [], value, group, write: (text) => text + value });
  type("one field", "a");
  type("one field", "ab");
  expect(tab.state()).toEqual(["saved", record(LONG)]);
  return { ...tab, type };
}

test.each<[string, (tab: Awaited<ReturnType<typeof typeInLongText>>) => unknown]>([
  ["the page is left", (tab) => tab.fire("beforeunload")],
  ["the tab is hidden", (tab) => tab.fire("visibilitychange")],
  ["the designer stops", (tab) => tab.stop()],
  ["the text is read", (tab) => tab.currentText()],
  ["another field is typed in", (tab) => tab.type("another field", "c")],
])("saves what was typed in a long text when %s", async (_, act) => {
  const tab = await typeInLongText();
  act(tab);
  expect(tab.state()).toEqual(["saved", record(`${LONG}ab`)]);
});

test("undoes and redoes typing that the text does not hold yet", async () => {
  const tab = await typeInLongText();
  tab.undo();
  expect(tab.currentText()).toBe(LONG);
  tab.redo();
  expect(tab.currentText()).toBe(`${LONG}ab`);
});

test("keeps the last typing of a project that is replaced", async () => {
  const tab = await typeInLongText();
  tab.replaceProject("new", "Replaced.");
  expect([tab.currentText(), tab.recent()]).toEqual(["new", [`${LONG}ab`]]);
});
