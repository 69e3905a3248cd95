import { readdirSync } from "node:fs";
import { join } from "node:path";
import SwaggerParser from "@apidevtools/swagger-parser";
import { createLookup } from "../../lib/catalog/spellings.ts";
import type { OperationSummary } from "../../lib/catalog/types.ts";

type Paths = Record<string, Record<string, { operationId?: string } | undefined> | undefined>;

const METHODS = ["get", "post", "put", "delete"];

/** One line for each operation of the OpenAPI files whose id does not lead to its route in the catalog. */
export async function compareWithOpenApi(folder: string, operations: OperationSummary[]): Promise<string[]> {
  const find = createLookup(operations);
  const findings = new Set<string>();
  for (const file of readdirSync(folder).filter((name) => /\.(ya?ml|json)$/.test(name))) {
    // Not `validate`, which Rocket.Chat's own files fail.
    const document = await SwaggerParser.dereference(join(folder, file), { resolve: { external: false } });
    for (const [path, item] of Object.entries((document.paths ?? {}) as Paths)) {
      for (const method of METHODS) {
        const id = item?.[method]?.operationId;
        if (!id) continue;
        const route = `${method.toUpperCase()} ${path}`;
        const [byRoute, byId] = [find(route), find(id)];
        if (!byRoute && !byId) findings.add(`${route} (${id}) is not in the catalog`);
        if (byRoute && byRoute !== byId)
          findings.add(`${id} should lead to ${byRoute.name}, and leads to ${byId?.name ?? "nothing"}`);
      }
    }
  }
  return [...findings];
}
