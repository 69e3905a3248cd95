import { IRREGULAR_IDS } from "../../lib/catalog/irregular-ids.ts";
import { builtInOperations, findBuiltIn } from "../../lib/catalog/operations.ts";
import { canonical, withoutMethod } from "../../lib/catalog/spellings.ts";
import type { CatalogUpdate, OperationSummary } from "../../lib/catalog/types.ts";
import type { Route } from "../../lib/rocketchat/route.ts";
import { storedOf } from "./new-operation.ts";
import type { Described, SpecOperation } from "./spec.ts";

type Fresh = Pick<Route, "method" | "path"> & { operation: SpecOperation };

const METHODS: Route["method"][] = ["GET", "POST", "PUT", "DELETE"];
/** It goes into a URL that gets the workspace's credentials, so it must stay below `/api`. */
const SAFE_PATH = /^(\/(\{\w+\}|[\w@~-])(\{\w+\}|[\w.@~-])*)+$/;
const MAX_SUMMARY = 100;
const MAX_DESCRIPTION = 240;

/** What the files add to the built-in catalog, whose schemas always win. `skipped` are routes that cannot be called. */
export function layerOf(described: Described[]): { update: CatalogUpdate; skipped: string[] } {
  const descriptions = new Map<string, string>();
  const describe = (name: string, { description }: SpecOperation): void => {
    const text = proseOf(description, MAX_DESCRIPTION);
    if (text && !descriptions.has(name)) descriptions.set(name, text);
  };
  const fresh = new Map<string, Fresh>();
  const skipped: string[] = [];
  for (const { operation, ...written } of described) {
    const path = pathOf(written.path);
    const route = `${written.method} ${path}`;
    // Where the files misspell a path, the id says which operation they mean.
    const id = String(operation.operationId);
    const known = findBuiltIn(route) ?? (Object.hasOwn(IRREGULAR_IDS, id) ? findBuiltIn(id) : undefined);
    const method = METHODS.find((name) => name === written.method);
    if (known) describe(known.name, operation);
    else if (method && SAFE_PATH.test(path)) fresh.set(canonical(route), { method, path, operation });
    else skipped.push(`${written.method} ${written.path}`);
  }

  const isTaken = (route: string): boolean => fresh.has(canonical(route)) || Boolean(findBuiltIn(route));
  const added = [...fresh.values()].map(({ method, path, operation }) => {
    const bare = path.replace(/^(\/api(\/v1)?)?\//, "");
    const isShared = findBuiltIn(bare) || METHODS.some((other) => other !== method && isTaken(`${other} ${path}`));
    const summary: OperationSummary = {
      name: isShared ? `${method} ${bare}` : bare,
      domain: domainsByFamily.get(familyOf(bare)) ?? "other",
      summary: proseOf(operation.summary, MAX_SUMMARY) || proseOf(operation.description, MAX_SUMMARY),
      // OpenAPI does not say what a call does, so the guards assume the worst.
      effect: method === "GET" ? "read" : "destructive",
      routes: [`${method} ${path}`],
      id: typeof operation.operationId === "string" ? operation.operationId : undefined,
    };
    describe(summary.name, operation);
    return { summary, stored: storedOf({ method, path, effect: summary.effect }, operation) };
  });
  return { update: { operations: added, descriptions: [...descriptions] }, skipped };
}

/** The files write `:name` or `{app-id}` for a field, put remarks after some paths, and leave the start off others. */
function pathOf(written: string): string {
  const path = written
    .trim()
    .replace(/\s+-\s.*|\/$/s, "")
    .replace(/\/:(\w+)/g, "/{$1}")
    .replace(/\{[\w-]+\}/g, (field) => field.replaceAll("-", "_"));
  if (/^\/(api|hooks)\//.test(path)) return path;
  return /^\/(v\d+|apps)\//.test(path) ? `/api${path}` : `/api/v1${path}`;
}

const familyOf = (name: string): string => withoutMethod(name).replace(/[./].*/, "");

const domainsByFamily = new Map(builtInOperations().map(({ name, domain }) => [familyOf(name), domain]));

/** The first paragraph, as one line without markup. */
function proseOf(text: unknown, most: number): string {
  if (typeof text !== "string") return "";
  const plain = text.slice(0, most * 20).replace(/<[^<>]*>|\]\([^()]*\)|[[*]/g, "");
  const [paragraph = ""] = plain.trim().split(/\n\s*\n|\n[#|]/);
  const line = paragraph.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > most ? `${line.slice(0, most).replace(/\s*\S*$/, "")}…` : line;
}
