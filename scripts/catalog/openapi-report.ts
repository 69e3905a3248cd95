import { readSource } from "../../generator/catalog/sources.ts";
import { createLookup } from "../../lib/catalog/spellings.ts";
import type { OperationSummary } from "../../lib/catalog/types.ts";

/** One line for each operation of the OpenAPI files whose id does not lead to its route in the catalog. */
export async function compareWithOpenApi(source: string, operations: OperationSummary[]): Promise<string[]> {
  const find = createLookup(() => operations);
  const findings = new Set<string>();
  for (const { method, path, operation } of await readSource(source)) {
    const id = operation.operationId;
    if (typeof id !== "string") continue;
    const route = `${method} ${path}`;
    const [byRoute, byId] = [find(route), find(id)];
    if (!byRoute && !byId) findings.add(`${route} (${id}) is not in the catalog`);
    if (byRoute && byRoute !== byId)
      findings.add(`${id} should lead to ${byRoute.name}, and leads to ${byId?.name ?? "nothing"}`);
  }
  return [...findings];
}
