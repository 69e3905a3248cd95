import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Effect, Usage } from "../../lib/catalog/types.ts";
import type { Route } from "../../lib/rocketchat/route.ts";

/** How often workflows need an operation, or that they cannot send its body at all. */
type Section = Usage | "unsendable";

/** What we say of one operation. docs/catalog.md describes the table's format. */
export interface Row {
  domain: string;
  usage: Section;
  effect: Effect;
  summary: string;
  words: string;
  permissions?: Route["permissions"];
}

const EFFECTS: Effect[] = ["read", "write", "destructive"];
const SECTIONS: Section[] = ["common", "ordinary", "rare", "unsendable"];
/** What `{room}` and `{t}` stand for when an `anyRoom` row also describes its siblings. */
const FAMILIES = [
  { prefix: "channels.", room: "a public channel", t: "c" },
  { prefix: "groups.", room: "a private group", t: "p" },
  { prefix: "dm.", room: "a direct message", t: "d" },
];

export function readTable(folder: string): Map<string, Row> {
  const files = readdirSync(folder).sort();
  return new Map(files.flatMap((file) => parseTable(readFileSync(join(folder, file), "utf8"), file)));
}

export function parseTable(text: string, file: string): [string, Row][] {
  let usage: Section = "ordinary";
  return text.split("\n").flatMap((line, index): [string, Row][] => {
    function oneOf<Word extends string>(known: Word[], given: string | undefined): Word {
      const word = known.find((candidate) => candidate === given);
      if (!word) throw new Error(`${file}:${index + 1}: "${given}" is not one of ${known.join(", ")}.`);
      return word;
    }
    const [name, effect, summary = "", words = "", needs] = line.split("|").map((cell) => cell.trim());
    if (!name) return [];
    if (name.startsWith("[")) {
      usage = oneOf(SECTIONS, name.slice(1, -1));
      return [];
    }
    const permissions = needs?.split(" ").map((need) => (need.includes("/") ? need.split("/") : need));
    return [
      [name, { domain: basename(file, ".txt"), usage, effect: oneOf(EFFECTS, effect), summary, words, permissions }],
    ];
  });
}

/** An operation's own row, or else the `anyRoom` row of its verb, put in the words of its family. */
export function rowFor(table: Map<string, Row>, name: string): Row | undefined {
  const own = table.get(name);
  if (own) return { ...own, summary: own.summary.replace("{room}", "a room of any type") };
  const family = FAMILIES.find(({ prefix }) => name.startsWith(prefix));
  const shared = family && table.get(name.replace(family.prefix, "anyRoom."));
  if (!shared) return undefined;
  const typed = (permission: string): string => permission.replace("{t}", family.t);
  const permissions = shared.permissions?.map((need) => (Array.isArray(need) ? need.map(typed) : typed(need)));
  return { ...shared, summary: shared.summary.replace("{room}", family.room), permissions };
}
