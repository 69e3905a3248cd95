import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { referencesOf } from "../../lib/catalog/definitions.ts";
import type { Entry } from "./assemble.ts";

export function writeData(folder: string, entries: Entry[], definitions: Record<string, Schema>): void {
  // One line an operation or a definition keeps the files small, and shows in a diff which ones changed.
  function write(file: string, members: [string, unknown][]): void {
    const lines = members.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`);
    writeFileSync(join(folder, file), `{\n${lines.join(",\n")}\n}\n`);
  }

  rmSync(join(folder, "schemas"), { recursive: true, force: true });
  mkdirSync(join(folder, "schemas"), { recursive: true });
  for (const domain of new Set(entries.map(({ summary }) => summary.domain))) {
    const inDomain = entries.filter(({ summary }) => summary.domain === domain);
    write(
      `schemas/${domain}.json`,
      inDomain.map(({ summary, stored }) => [summary.name, stored]),
    );
  }
  const used = referencesOf({ anyOf: entries.map(({ stored }) => stored.response) }, definitions);
  write(
    "definitions.json",
    [...used].sort().map((name) => [name, definitions[name]]),
  );
  write(
    "operations.json",
    entries.map(({ summary: { name, ...rest } }) => [name, rest]),
  );

  // A search offers `anyRoom.<verb>` and `rooms.uploadFile` in place of what is behind them.
  const folded = new Set(entries.flatMap(({ stored }) => stored.behind ?? []));
  const offered = entries.filter(({ summary, stored }) => !folded.has(summary.name) && !stored.unsendable);
  write(
    "search-words.json",
    offered.map(({ summary, row }) => [summary.name, { usage: row?.usage ?? "ordinary", words: row?.words ?? "" }]),
  );
}
