import { installedPostgres, NO_POSTGRES } from "../../scripts/setup/postgres.mjs";
import { printHead, printRow } from "../measure.ts";
import { buildServer } from "./project.ts";
import { type Outcome, runFaults, WORKERS } from "./run.ts";
import type { Size } from "./strike.ts";

const SIZE: Omit<Size, "seed"> = {
  triggers: 5000,
  perSecond: 40,
  kills: 12,
  freezes: 2,
  // The last is longer than a lease, and than a caller would wait.
  outages: [
    { how: "crash", ms: 1000 },
    { how: "clean", ms: 1000 },
    { how: "crash", ms: 35_000 },
  ],
};

/** A column for each seed. Sets the exit code if anything was lost or repeated. */
export async function benchFaults(folder: string, seeds: string[]): Promise<void> {
  const bin = installedPostgres();
  if (!bin) throw new Error(NO_POSTGRES);
  const file = await buildServer(folder);
  const columns: Record<string, unknown>[] = [];
  for (const seed of seeds) {
    const outcome = await runFaults(file, bin, { ...SIZE, seed });
    columns.push(rowsOf(outcome));
    if (Object.values(outcome.wrong).every((count) => count === 0)) continue;
    console.error(`The fault run failed with the seed ${seed}. The servers logged:\n${outcome.log}`);
    process.exitCode = 1;
  }
  printHead("Fault run", ...seeds.map((seed) => `Seed ${seed}`));
  for (const name of Object.keys(columns[0] ?? {})) printRow(name, ...columns.map((column) => String(column[name])));
}

function rowsOf({ wrong, unknown, times, messages, statuses, ms }: Outcome): Record<string, unknown> {
  const seconds = (time: number): string => `${(time / 1000).toFixed(0)} s`;
  return {
    "Servers, kills and freezes": `${WORKERS}, ${SIZE.kills}, ${SIZE.freezes}`,
    "Restarts of PostgreSQL": SIZE.outages.length,
    "Replies 429, and 502": `${statuses.get(429)}, ${statuses.get(502)}`,
    "Triggers accepted": `${SIZE.triggers} in ${seconds(ms.sending)}, all ended ${seconds(ms.draining)} later`,
    "Scheduled times": times,
    "Messages made": messages,
    "Writes reported as unknown": `${unknown.all - unknown.cutOff} after a 502, ${unknown.cutOff} after a kill or a freeze`,
    "Of those, not made": unknown.missing,
    ...wrong,
  };
}
