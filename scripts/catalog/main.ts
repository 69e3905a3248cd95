// `npm run catalog`: rebuilds lib/catalog/data from the installed Rocket.Chat packages and our table.
import { assemble } from "./assemble.ts";
import { buildEvents } from "./events.ts";
import { compareWithOpenApi } from "./openapi-report.ts";
import { readEndpoints } from "./read-endpoints.ts";
import { readTable } from "./read-table.ts";
import { writeData } from "./write-data.ts";

const TABLE = "scripts/catalog/table";

function report(heading: string, lines: string[]): void {
  if (lines.length > 0) console.log(`\n${heading}\n${lines.map((line) => `  ${line}`).join("\n")}`);
}

const table = readTable(TABLE);
const endpoints = await readEndpoints();
const entries = assemble(endpoints, table);
writeData("lib/catalog/data", entries, endpoints.definitions);
await buildEvents();

const operations = entries.map(({ summary }) => summary);
console.log(`Wrote ${operations.length} operations and the events to lib/catalog/data.`);
report(
  `New, with no summary. Each counts as destructive unless it is a GET, until it has a row in ${TABLE}:`,
  entries.filter(({ row }) => !row).map(({ summary }) => summary.name),
);
report(
  `Rows of ${TABLE} that name no operation:`,
  [...table.keys()].filter((name) => !operations.some((operation) => operation.name === name)),
);
if (process.env.GANTRY_OPENAPI) {
  report(
    "Differences from the OpenAPI files. Routes go in scripts/catalog/endpoints/additions.ts, ids in lib/catalog/irregular-ids.ts:",
    await compareWithOpenApi(process.env.GANTRY_OPENAPI, operations),
  );
}
