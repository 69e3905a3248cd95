import { type SchemaObject as Schema, validate } from "@cfworker/json-schema";
import { listed, nearest, quote } from "../words.ts";
import { kindsOf, valuesOf } from "./forms.ts";
import { describeKinds, describeValue, type Kind } from "./kinds.ts";
import { itemType } from "./members.ts";

/** `fault` goes on from "… wants `field`". */
export interface Fault {
  fault: string;
  fix?: string;
}

const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"];

/** Why no value of the type `given` can fit `wanted`, if that is sure. */
export function clashOf(given: Schema, wanted: Schema, isItem = false): Fault | undefined {
  const [has, wants] = [kindsOf(given), kindsOf(wanted)];
  has?.delete("null");
  if (!has?.size || !wants) return undefined;
  const common = [...has].filter((kind) => wants.has(kind));
  if (common.join() === "array" && !isItem) return clashOf(itemType(given), itemType(wanted), true);
  if (common.length) return undefined;
  const [wantsText, hasText] = [describeKinds(wants), describeKinds(has)];
  if (isItem)
    return { fault: `to have items that are ${wantsText}, but each of these is ${hasText}`, fix: "Use `.map(…)`." };
  return { fault: `to be ${wantsText}, but this gives ${hasText}`, fix: conversion(has, wants) };
}

function conversion(has: Set<Kind>, wants: Set<Kind>): string | undefined {
  if (wants.has("array"))
    return "Put the value in a list, or give a template that is a list and has no text around it.";
  if (wants.has("string") && has.has("array")) return 'Join it, as with `.join(", ")`, or use `forEach`.';
  if (wants.has("string")) return has.has("object") ? "Pick one of its fields." : "Convert it with `String(…)`.";
  return wants.has("number") ? "Convert it with `Number(…)`, and put no text around the template." : undefined;
}

/** Why a literal fits none of the forms of its own kind. `kinds` are all that the field takes. */
export function scalarFault(value: unknown, forms: Schema[], kinds: Set<Kind> | undefined): Fault | undefined {
  const faults = forms.map((form) => breachOf(value, form));
  if (faults.includes(undefined)) return undefined;
  const allowed = forms.flatMap((form) => valuesOf(form) ?? []);
  if (allowed.length === 0 || allowed.includes(value)) {
    return { fault: `to be something other than ${describeValue(value)}: ${faults[0]}` };
  }
  const near = typeof value === "string" ? nearest(value, allowed.map(String)) : undefined;
  const number =
    typeof value === "string" && kinds?.has("number") && !allowed.some(Number.isFinite) ? "a number or " : "";
  return {
    fault: `to be ${number}${listed(new Set(allowed), "or")}, not ${describeValue(value)}`,
    fix: near && `Did you mean ${quote(near)}?`,
  };
}

function breachOf(value: unknown, form: Schema): string | undefined {
  if (valuesOf(form)?.includes(value) === false) return "it is not among the choices";
  const types = [form.type].flat();
  if (typeof value === "number" && types.includes("integer") && !types.includes("number") && !Number.isInteger(value)) {
    return "it is not a whole number";
  }
  const bounds: Schema = Object.fromEntries(
    BOUNDS.filter((key) => Number.isFinite(form[key])).map((key) => [key, form[key]]),
  );
  // The checker runs on shared servers, so a `pattern` is left to the run.
  const isShort = typeof value === "string" && value.length <= 200;
  if (isShort && /^(?:date|time|date-time|email|uuid)$/.test(String(form.format))) bounds.format = form.format;
  return validate(value ?? null, bounds)
    .errors[0]?.error.replace(/\.$/, "")
    .replace(/^./, (first) => first.toLowerCase());
}
