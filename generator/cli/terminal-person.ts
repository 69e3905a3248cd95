import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { type SchemaObject as Schema, Validator } from "@cfworker/json-schema";
import { asObject } from "../../lib/catalog/shapes/schema-tools.ts";
import type { ElicitationRequest, Person } from "../../lib/engine/ports.ts";
import { printable } from "./terminal.ts";

/** Shows a prompt and gives the next line, or nothing at the end of the input. */
type Ask = (prompt: string) => Promise<string | undefined>;

const YES = /^y(es)?$/i;
const NO = /^no?$/i;

/** Puts a run's questions to the person at a terminal, one at a time. */
export function terminalPerson(input: Readable, output: Writable): Person {
  let turn: Promise<unknown> = Promise.resolve();
  return (request, signal) => {
    const answer = turn.then(async () => {
      if (signal.aborted || input.readableEnded) return null;
      // The terminal itself edits the line, so Ctrl+C stays a signal.
      const reader = createInterface({ input, terminal: false, signal });
      const lines = reader[Symbol.asyncIterator]();
      try {
        return await fillForm(request, async (prompt) => {
          output.write(printable(prompt));
          const { done, value } = await lines.next();
          if (done) output.write("\n");
          return value?.trim();
        });
      } finally {
        reader.close();
      }
    });
    turn = answer.catch(() => undefined);
    return answer;
  };
}

async function fillForm({ message, schema = {} }: ElicitationRequest, ask: Ask): ReturnType<Person> {
  const fields = Object.entries(schema.properties ?? {});
  const reply = await ask(`\n${message}\n${fields.length > 0 ? "Answer this?" : "Accept?"} [y/N] `);
  if (!YES.test(reply ?? "")) return null;

  const values = new Map<string, unknown>();
  for (const [name, field] of fields) {
    const answer = await fillField(name, asObject(field), schema.required?.includes(name), ask);
    if (!answer) return null;
    if (answer.value !== undefined) values.set(name, answer.value);
  }
  return Object.fromEntries(values);
}

/** Asks until the value fits. It gives nothing when the input ends. */
async function fillField(
  name: string,
  field: Schema,
  required = false,
  ask: Ask,
): Promise<{ value: unknown } | undefined> {
  const choices = field.type === "boolean" ? "y/n" : (field.enum?.join(", ") ?? field.type);
  const fallback = field.default === undefined ? !required && "optional" : `default ${JSON.stringify(field.default)}`;
  const prompt = `${field.title ?? name} (${[field.description, choices, fallback].filter(Boolean).join("; ")}): `;
  const validator = new Validator(field);
  for (let complaint = ""; ;) {
    const text = await ask(complaint + prompt);
    if (text === undefined) return undefined;
    if (text === "" && fallback) return { value: field.default };
    const value = valueFrom(text, field);
    const fault = text === "" ? "This one is required." : validator.validate(value).errors.at(-1)?.error;
    if (!fault) return { value };
    complaint = `${fault}\n`;
  }
}

function valueFrom(text: string, { type }: Schema): unknown {
  if (type === "boolean" && (YES.test(text) || NO.test(text))) return YES.test(text);
  if ((type === "number" || type === "integer") && Number.isFinite(Number(text))) return Number(text);
  return type === "array" ? text.split(",").map((item) => item.trim()) : text;
}
