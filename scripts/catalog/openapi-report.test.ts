import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { builtInOperations } from "../../lib/catalog/operations.ts";
import { compareWithOpenApi } from "./openapi-report.ts";

test("reports unknown operations, and ids that do not lead to their routes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "gantry-openapi-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = {
    "/api/v1/users.info": { get: { operationId: "get-api-v1-users.info" } },
    "/api/v1/kudos.list": { get: { operationId: "get-kudos" } },
    "/api/v1/users.list": { get: { operationId: "everyone" } },
    "/api/v1/users.create": { post: { operationId: "post-api-v1-users.delete" } },
  };
  writeFileSync(
    join(folder, "spec.json"),
    JSON.stringify({ openapi: "3.0.0", info: { title: "t", version: "1" }, paths }),
  );
  expect(await compareWithOpenApi(folder, builtInOperations())).toEqual([
    "GET /api/v1/kudos.list (get-kudos) is not in the catalog",
    "everyone should lead to users.list, and leads to nothing",
    "post-api-v1-users.delete should lead to users.create, and leads to users.delete",
  ]);
});
