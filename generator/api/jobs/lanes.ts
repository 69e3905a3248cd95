import { availableParallelism } from "node:os";
import { type Pool, pool } from "workerpool";
import { Refusal } from "../refusal.ts";
import type { Ending, JobName, Results } from "./jobs.ts";

export interface Lane {
  workers: number;
  /** How many jobs may wait for a worker. */
  waiting: number;
  seconds: number;
  megabytes: number;
}

/** Large projects have workers of their own, so that no small one waits behind them. */
export const LANES = {
  small: { workers: Math.min(4, Math.max(2, availableParallelism() - 1)), waiting: 1000, seconds: 5, megabytes: 256 },
  large: { workers: Math.min(4, Math.ceil(availableParallelism() / 4)), waiting: 20, seconds: 60, megabytes: 1024 },
} satisfies Record<string, Lane>;

const MOST_SMALL = 32 * 1024;
/** With a YAML alias, a short text may stand for a large project. */
const ALIAS = /[-:,[]\s*\*[\w.-]+\s*[,\]}#\r\n]/;

const pools = new Map<Lane, Pool>();

export const laneOf = (text: string): Lane =>
  text.length > MOST_SMALL || ALIAS.test(`${text}\n`) ? LANES.large : LANES.small;

/** Runs a job in a worker. Throws a `Refusal` for a project that cannot be read, or that passes its lane's limits. */
export async function inWorker<Name extends JobName>(
  name: Name,
  text: string,
  lane = laneOf(text),
): Promise<Results[Name]> {
  const workers = poolOf(lane);
  if (workers.stats().pendingTasks >= lane.waiting) {
    throw new Refusal(503, "busy", "Too many projects are waiting on this server. Try again in 5 s.", 5);
  }
  let ending: Ending<Name>;
  try {
    ending = await workers.exec("runJob", [name, text]).timeout(lane.seconds * 1000);
  } catch (error) {
    const limit = limitPassedBy(error, lane);
    if (!limit) throw error;
    if (lane === LANES.small) return inWorker(name, text, LANES.large);
    const advice = "Split it into several projects, or use the `gantry` command.";
    throw new Refusal(413, "limit", `The project needs more than this server's limit of ${limit}. ${advice}`);
  }
  if ("result" in ending) return ending.result;
  throw new Refusal(ending.refused.status, ending.refused.code, ending.refused.message);
}

function poolOf(lane: Lane): Pool {
  const workers =
    pools.get(lane) ??
    // The worker is part of the command's bundle, not of Next's. `gantry serve` says where it is.
    pool(process.env.GANTRY_API_WORKER, {
      workerType: "thread",
      maxWorkers: lane.workers,
      workerThreadOpts: { resourceLimits: { maxOldGenerationSizeMb: lane.megabytes } },
    });
  pools.set(lane, workers);
  return workers;
}

function limitPassedBy(error: unknown, { seconds, megabytes }: Lane): string | undefined {
  if (Object(error).name === "TimeoutError") return `${seconds} s`;
  const isOutOfMemory = /ERR_WORKER_OUT_OF_MEMORY|reaching memory limit/.test(String(error));
  return isOutOfMemory ? `${megabytes} MB of memory` : undefined;
}
