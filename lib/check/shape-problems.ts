import * as z from "zod";
import { stepSchema } from "../project/schema.ts";
import { setting } from "./fixes.ts";
import type { Report } from "./report.ts";
import { describeKinds, describeValue, QUOTE_IT } from "./types/kinds.ts";
import { listed, nearest, quote } from "./words.ts";

const ITEM_NOUNS = new Map([
  ["workflows", "workflow"],
  ["steps", "step"],
  ["triggers", "trigger"],
  ["examples", "example"],
  ["env", "variable"],
  ["content", "content part"],
  ["resources", "resource"],
  ["prompts", "prompt"],
  ["arguments", "argument"],
]);

/** Gives the key that was meant, if one of those that are `absent` is near. */
export function reportUnknownKey(
  key: string,
  owner: Record<string, unknown>,
  known: string[],
  absent: string[],
  report: Report,
): string | undefined {
  const noun = nounAt(report.path.slice(0, -1));
  const kind = known.includes("type") ? String(owner.type) : noun;
  const subject = kind === noun ? named(noun, owner) : `${named(noun, owner)}, of type ${quote(kind)},`;
  const homes = noun === "step" ? stepSchema.options.filter(({ shape }) => Object.hasOwn(shape, key)) : [];
  const fix = homes.length
    ? `Remove it: it belongs to ${listed(homes.map(({ shape }) => shape.type.value))} steps.`
    : report.suggest(key, () => known, "keys", absent.includes(nearest(key, known) ?? "") ? "key" : undefined);
  report.error("unknown-key", `${subject} has an unknown key, ${quote(key)}.`, fix);
  const meant = homes.length ? undefined : nearest(key, known);
  return meant !== undefined && absent.includes(meant) ? meant : undefined;
}

export function reportMissingKey(
  key: string,
  schema: z.core.$ZodType,
  owner: Record<string, unknown>,
  report: Report,
): void {
  const literal = schema instanceof z.ZodLiteral ? schema.value : undefined;
  const add = literal === undefined ? `Add ${quote(key)}.` : `Add \`${key}: ${literal}\`.`;
  const about = z.globalRegistry.get(schema)?.description;
  const text = about ? `${add} ${about}` : add;
  const fix = literal === undefined ? text : setting(text, { [key]: literal, ...owner });
  report.error("missing-key", `${named(nounAt(report.path), owner)} has no ${quote(key)}.`, fix);
}

export function reportUnknownType(owner: Record<string, unknown>, types: string[], report: Report): void {
  const noun = nounAt(report.path);
  const { type } = owner;
  const choice = `Use ${listed(types, "or")}.`;
  if (type === undefined) report.error("missing-key", `${named(noun, owner)} has no \`type\`.`, choice);
  else {
    const fix = typeof type === "string" ? report.suggest(type, () => types, "types", "value") : choice;
    report.at("type").error("unknown-type", `${named(noun, owner)} has an unknown type, ${quote(type)}.`, fix);
  }
}

export function reportWrongValue(
  schema: z.core.$ZodType,
  value: unknown,
  issue: z.core.$ZodIssue | undefined,
  report: Report,
): void {
  const [last, parent] = report.path.toReversed();
  const subject =
    last === undefined ? "The project" : typeof last === "number" ? `This item of ${quote(parent)}` : quote(last);
  if (issue?.code === "invalid_value") {
    const fix =
      typeof value === "string" ? report.suggest(value, () => issue.values.map(String), "choices", "value") : undefined;
    const message = `${subject} must be ${listed(issue.values, "or")}, not ${describeValue(value)}.`;
    report.error(
      "invalid-value",
      message,
      typeof issue.values[0] === "string" ? fix : `Write \`${last}: ${String(issue.values[0])}\`.`,
    );
  } else if (typeof value === "string" && schema instanceof z.ZodString) {
    if (value === "") report.error("invalid-value", `${subject} is empty.`);
    else report.error("invalid-name", `${subject} cannot be ${quote(value)}: ${issue?.message}.`);
  } else {
    const wanted = expectation(schema);
    const isText = schema instanceof z.ZodString && value !== null;
    const isList = schema instanceof z.ZodArray && schema.element instanceof z.ZodString && typeof value === "string";
    const fix = isText
      ? QUOTE_IT
      : isList
        ? setting(`Write ${quote(`[${value}]`)}.`, value.split(/\s*,\s*/))
        : undefined;
    report.error("wrong-type", `${subject} must be ${wanted}, not ${describeValue(value)}.`, fix);
  }
}

function expectation(schema: z.core.$ZodType): string {
  if (schema instanceof z.ZodNumber) return schema.isInt ? "a whole number above 0" : "a number";
  if (schema instanceof z.ZodString) return describeKinds(["string"]);
  if (schema instanceof z.ZodBoolean) return describeKinds(["boolean"]);
  if (schema instanceof z.ZodArray) return schema.element instanceof z.ZodString ? "a list of names" : "a list";
  const isChoice = schema instanceof z.ZodUnion && !(schema instanceof z.ZodDiscriminatedUnion);
  return isChoice ? schema.options.map(expectation).join(" or ") : describeKinds(["object"]);
}

function nounAt(path: Report["path"]): string {
  if (path.length === 0) return "project";
  if (path.length === 3 && path[0] === "workflows") return `workflow's ${quote(path[2])}`;
  return path[0] === "layout" ? "position" : (ITEM_NOUNS.get(String(path.at(-2))) ?? "value");
}

function named(noun: string, { id, name }: Record<string, unknown>): string {
  const own = noun === "step" ? id : name;
  return noun === "project" ? "The project" : typeof own === "string" ? `The ${noun} ${quote(own)}` : `This ${noun}`;
}
