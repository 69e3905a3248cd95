import { type ParseArgsConfig, parseArgs } from "node:util";
import { messageOf } from "../runtime/log.ts";

export class UsageError extends Error {}

type Options = ParseArgsConfig["options"];
type Parsed<T extends Options> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>;

/** @param most How many arguments may stand without an option's name. */
export function readArguments<const T extends Options>(args: string[], options: T, most: number): Parsed<T> {
  let parsed: Parsed<T>;
  try {
    parsed = parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    // Node goes on to explain `--`, which is seldom what was meant.
    throw new UsageError(messageOf(error).replace(/ To specify a positional.*/, ""));
  }
  const extra = parsed.positionals[most];
  if (extra !== undefined) throw new UsageError(`Unexpected argument "${extra}".`);
  const empty = Object.entries(parsed.values).find(([, value]) => value === "");
  if (empty) throw new UsageError(`--${empty[0]} needs a value.`);
  return parsed;
}

export function wholeNumber(name: string, text: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= min && number <= max) return number;
  const range = max === Number.MAX_SAFE_INTEGER ? `, ${min} or more` : ` from ${min} to ${max}`;
  throw new UsageError(`${name} must be a whole number${range}, not "${text}".`);
}
