import { beforeAll, expect, test } from "vitest";
import { builtInOperations, loadOperation } from "../../lib/catalog/operations.ts";
import { assemble } from "./assemble.ts";
import { readEndpoints } from "./read-endpoints.ts";
import { parseTable, readTable } from "./read-table.ts";

let endpoints;
beforeAll(async () => {
  endpoints = await readEndpoints();
});

test("the committed data is what `npm run catalog` builds", async () => {
  const entries = assemble(endpoints, readTable("scripts/catalog/table"));
  expect(entries.map(({ summary }) => summary)).toEqual(builtInOperations());
  for (const { summary, stored } of entries) {
    expect((await loadOperation(summary.name)).request, summary.name).toEqual(stored.request);
  }
});

test.each([
  ["users.info", "read"],
  ["anyRoom.info", "read"],
  ["chat.postMessage", "destructive"],
  ["anyRoom.invite", "destructive"],
])("with no row, %s counts as %s", (name, want) => {
  const entry = assemble(endpoints, new Map()).find(({ summary }) => summary.name === name);
  expect(entry).toMatchObject({ row: undefined, summary: { domain: "other", effect: want } });
});

test("a row takes its usage from its section, and its domain from its file", () => {
  expect(parseTable("[rare]\r\n\r\na.b | write | Do it | make | one two/three\r\n", "things.txt")).toEqual([
    [
      "a.b",
      {
        domain: "things",
        usage: "rare",
        effect: "write",
        summary: "Do it",
        words: "make",
        permissions: ["one", ["two", "three"]],
      },
    ],
  ]);
});

test("a mistyped effect is refused with its place", () => {
  expect(() => parseTable("\na.b | writ | Do it", "things.txt")).toThrow('things.txt:2: "writ" is not one of');
});
