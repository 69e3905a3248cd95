import { installedPostgres } from "../../scripts/setup/postgres.mjs";
import { printHead, printRow } from "../measure.ts";
import { runFaults, WORKERS } from "./run.ts";
import type { Size } from "./strike.ts";

const SIZE: Size = {
  seed: 8,
  triggers: 5000,
  perSecond: 40,
  kills: 12,
  // The last is longer than a lease.
  outages: [
    { how: "crash", ms: 1000 },
    { how: "clean", ms: 1000 },
    { how: "crash", ms: 12_000 },
  ],
};

/** Sets the exit code if anything was lost or repeated. */
export async function benchFaults(folder: string): Promise<void> {
  const bin = installedPostgres();
  if (!bin)
    throw new Error("The fault run needs PostgreSQL. Install it, or set GANTRY_POSTGRES to its programs' folder.");
  const { wrong, unknown, times, messages, statuses, ms, log } = await runFaults(folder, bin, SIZE);
  const seconds = (time: number): string => `${(time / 1000).toFixed(0)} s`;
  const rows = {
    "Servers, and kills": `${WORKERS}, ${SIZE.kills}`,
    "Restarts of PostgreSQL": SIZE.outages.length,
    "Replies 429, and 502": `${statuses.get(429)}, ${statuses.get(502)}`,
    "Triggers accepted": `${SIZE.triggers} in ${seconds(ms.sending)}, all ended ${seconds(ms.draining)} later`,
    "Scheduled times": times,
    "Messages made": messages,
    "Writes reported as unknown": `${unknown.all}, of which ${unknown.missing} had not happened`,
    ...wrong,
  };
  printHead("Fault run", "Count");
  for (const [name, count] of Object.entries(rows)) printRow(name, String(count));
  if (Object.values(wrong).every((count) => count === 0)) return;
  console.error(`The fault run failed. The servers logged:\n${log}`);
  process.exitCode = 1;
}
