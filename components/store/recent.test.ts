import { afterEach, expect, test, vi } from "vitest";
import { openTab, record } from "./testing/tab.ts";

afterEach(() => vi.unstubAllGlobals());

// Browsers hold these very bytes. Add a case for a new version, and never change this one.
test("reads the records of version 1", async () => {
  const tab = await openTab('{"version":1,"text":"name: open\\n"}', {
    "gantry.recent.1799000000000": '{"version":1,"text":"name: 日本語\\n"}',
  });
  expect(tab.currentText()).toBe("name: open\n");
  expect(tab.recentProjects()).toEqual([{ replacedAt: 1799000000000, text: "name: 日本語\n" }]);
});

test("keeps each replaced project once, the newest first", async () => {
  const tab = await openTab(record("a"));
  for (const text of ["b", "c", "a", "a", "d"]) tab.replaceProject(text, "Replaced.");
  expect(tab.recent()).toEqual(["a", "c", "b"]);
});

test("drops the oldest past two million characters, but no record that it cannot read", async () => {
  const unreadable = { "gantry.recent.1": record("newer", 2), "gantry.recent.2": "{damaged" };
  const tab = await openTab(record("open"), unreadable);
  for (const letter of "abc") tab.keepRecent(letter.repeat(900_000));
  expect(tab.recent().map(([letter]) => letter)).toEqual(["c", "b"]);
  expect(tab.storage).toMatchObject(unreadable);
});

test("says so when there is no room to keep a project, and Undo still has it", async () => {
  const tab = await openTab(record("mine"), { "gantry.recent.1": record("older") });
  tab.methods.setItem = () => {
    throw new Error("Full");
  };
  tab.replaceProject("new", "Replaced.");
  const { notice } = tab.useNotice.getState();
  expect(notice).toMatchObject({ isError: true, message: expect.stringContaining("no room") });
  notice?.action?.run();
  expect([tab.currentText(), tab.recent()]).toEqual(["mine", ["older"]]);
});
