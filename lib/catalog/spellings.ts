import { IRREGULAR_IDS } from "./irregular-ids.ts";
import type { OperationSummary } from "./types.ts";

const irregular = Object.entries(IRREGULAR_IDS);

export function withoutMethod(name: string): string {
  return name.replace(/^(GET|POST|PUT|DELETE) /, "");
}

/** The ids that an operation has, or would have, in Rocket.Chat's OpenAPI files. A virtual operation has none. */
export function idsOf({ name, id, routes: [route, ...more] }: OperationSummary): string[] {
  if (!route || more.length > 0) return [];
  const regular = route
    .replace(/^\w+ /, (method) => method.trim().toLowerCase())
    .replaceAll("/", "-")
    .replace(/[{}]/g, "");
  return [regular, ...(id ? [id] : irregular.filter(([, target]) => target === name).map(([known]) => known))];
}

/** Every way to name the operation, in the form that `canonical` gives. */
export function spellingsOf(operation: OperationSummary): string[] {
  const { name, routes } = operation;
  const ids = idsOf(operation);
  const real =
    ids.length > 0 ? routes.flatMap((route) => [route, `${route.split(" ")[0]} ${withoutMethod(name)}`]) : [];
  return [name, ...real, ...ids, ...ids.map((id) => id.replaceAll(".", "_"))].map(canonical);
}

/** `im.*` is the older name of `dm.*`, and a path field may be written `{name}` or `:name`, under any name. */
export function canonical(spelling: string): string {
  return spelling
    .replace(/(^| |v1[-/])im(?=[._])/, "$1dm")
    .replace(/\/(\{[\w-]+\}|:\w+)/g, "/{}")
    .replaceAll("-:", "-");
}

/** Finds an operation by any of its spellings, and by nothing that is merely near one. */
export function createLookup(list: () => OperationSummary[]): (spelling: string) => OperationSummary | undefined {
  let byName: Map<string, OperationSummary> | undefined;
  let bySpelling: Map<string, OperationSummary> | undefined;
  return (spelling) => {
    byName ??= new Map(list().map((operation) => [operation.name, operation]));
    if (byName.has(spelling)) return byName.get(spelling);
    bySpelling ??= new Map(list().flatMap((operation) => spellingsOf(operation).map((known) => [known, operation])));
    return bySpelling.get(canonical(spelling));
  };
}
