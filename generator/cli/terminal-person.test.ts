import { PassThrough, Writable } from "node:stream";
import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { expect, test } from "vitest";
import { terminalPerson } from "./terminal-person.ts";

/** Types the next line at each prompt, and ends the input when there is none left. */
function typing(lines: string[]) {
  const input = new PassThrough();
  const prompts: string[] = [];
  const output = new Writable({
    write(chunk, _, done) {
      const line = lines[prompts.push(String(chunk)) - 1];
      if (line === undefined) input.end();
      else input.write(`${line}\n`);
      done();
    },
  });
  const person = terminalPerson(input, output);
  const ask = (message: string, schema?: Schema) =>
    person({ kind: "elicitation", message, schema }, new AbortController().signal);
  return { ask, prompts };
}

const form: Schema = {
  required: ["approved"],
  properties: { approved: { type: "boolean" }, days: { type: "integer", default: 7 }, note: { type: "string" } },
};

test.each([
  { given: ["y"], want: {} },
  { given: [""], want: null },
  { given: [], want: null },
  { given: ["n"], schema: form, want: null },
  { given: ["y", "n", "", ""], schema: form, want: { approved: false, days: 7 } },
  { given: ["y", "", "maybe", "yes", "1.5", "3", "007"], schema: form, want: { approved: true, days: 3, note: "007" } },
  { given: ["y", "y"], schema: form, want: null },
])("typing $given answers $want", async ({ given, schema, want }) => {
  expect(await typing(given).ask("Go on?", schema)).toEqual(want);
});

test("questions that come at once take turns, and cannot steer the terminal", async () => {
  const { ask, prompts } = typing(["n", "y"]);
  expect(await Promise.all([ask("First?"), ask("\u001b[2JSecond?")])).toEqual([null, {}]);
  expect(prompts).toEqual(["\nFirst?\nAccept? [y/N] ", "\n\ufffd[2JSecond?\nAccept? [y/N] "]);
});
