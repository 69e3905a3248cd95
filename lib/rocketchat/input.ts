import { WorkspaceError } from "./error.ts";
import { type Fields, isFields } from "./fields.ts";
import { HOLDERS } from "./names.ts";
import type { Route } from "./route.ts";

const TARGETS = new Set(["roomId", "rid", "roomName", "channel", "userId", "username"]);
const BLANKS = new Set<unknown>([null, "", "#", "@"]);

/**
 * Throws for what `check` cannot see, since templates give it, and what a server may not refuse: it would pick one of two
 * targets, take a blank user for the caller, or read an object as a database filter.
 */
export function refuseBadInput(operation: string, route: Route | undefined, input: Fields): void {
  const fault = blankIn(input) ?? (route && (misshapen(route, input) ?? misfit(route, input)));
  if (fault) throw new WorkspaceError(`${operation} was not called: ${fault}.`);
}

function blankIn(input: Fields): string | undefined {
  for (const [field, value] of Object.entries(input)) {
    if (!TARGETS.has(field) && !HOLDERS.has(field)) continue;
    for (const one of Array.isArray(value) ? value : [value]) {
      if (TARGETS.has(field) && BLANKS.has(one)) return `"${field}" is ${JSON.stringify(one)}, which names nothing`;
      const inner = isFields(one) && blankIn(one);
      if (inner) return inner;
    }
  }
  return undefined;
}

function misshapen({ scalars, list }: Route, input: Fields): string | undefined {
  if (!list && scalars?.includes("count") && String(input.count) === "0") return 'a "count" of 0 would mean no limit';
  const field = scalars?.find((field) => typeof input[field] === "object" && input[field] !== null);
  return field && `"${field}" takes one value, but it is ${Array.isArray(input[field]) ? "a list" : "an object"}`;
}

function misfit({ forms }: Route, input: Fields): string | undefined {
  if (!forms) return undefined;
  const has = (field: string): boolean => input[field] !== undefined && input[field] !== null;
  const open = forms.filter(({ barred }) => !barred?.some(has));
  if (open.some(({ required }) => required.every(has))) return undefined;
  if (open.length === 0)
    return `it does not take ${listed(
      forms.flatMap(({ barred = [] }) => barred.filter(has)),
      "and",
    )} together`;
  return `it needs ${listed(
    open.flatMap(({ required }) => required.find((field) => !has(field)) ?? []),
    "or",
  )}`;
}

function listed(fields: string[], word: string): string {
  return [...new Set(fields)].map((field) => `"${field}"`).join(` ${word} `);
}
