// `npm run runs`.
import { parseArgs } from "node:util";
import type { ServerDefinition } from "../definition.ts";
import { readEnvironment } from "../environment.ts";
import { log, messageOf } from "../log.ts";
import { RUN_STATUSES, type Store, type StoredRun } from "../store/store.ts";
import { printList, printRun } from "./print.ts";

const USAGE = `npm run runs                         Lists the newest runs
npm run runs -- list [--status S] [--workflow NAME] [--limit N] [--json]
npm run runs -- show ID [--json]     Shows one, step by step
npm run runs -- cancel ID            Ends one that is running or waiting
npm run runs -- retry ID             Resumes a failed or cancelled one, without the steps that succeeded
                  [--repeat-writes]  Also repeats its failed writes that may have happened`;

const OPTIONS = {
  status: { type: "string" },
  workflow: { type: "string" },
  limit: { type: "string", default: "50" },
  json: { type: "boolean" },
  "repeat-writes": { type: "boolean" },
  help: { type: "boolean", short: "h" },
} as const;

type Server = { root: string } & Awaited<ReturnType<NonNullable<ServerDefinition["loadStore"]>>>;

/** Sets the exit code: 1 for a failure, 2 for bad usage. */
export async function runRunsCommand({ root, openStore }: Server, args = process.argv.slice(2)): Promise<void> {
  let task: Task | undefined;
  try {
    task = taskOf(args);
    if (!task) return console.log(USAGE);
    const store = await openStore(root, await readEnvironment(root));
    console.log(await task(store).finally(() => store.close()));
  } catch (error) {
    log(task ? messageOf(error) : `${messageOf(error)}\n\n${USAGE}`);
    process.exitCode = task ? 1 : 2;
  }
}

/** Gives what to print. */
type Task = (store: Store) => Promise<string>;

function taskOf(args: string[]): Task | undefined {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [command = "list", id, ...extra] = positionals;
  const print = <T>(value: T, forPeople: (value: T) => string): string =>
    values.json ? JSON.stringify(value, null, 2) : forPeople(value);
  if (values.help) return undefined;
  if (command === "list" && id === undefined) {
    const status = RUN_STATUSES.find((one) => one === values.status);
    if (values.status !== status) throw new Error(`--status takes one of ${RUN_STATUSES.join(", ")}.`);
    if (!/^[1-9]\d{0,8}$/.test(values.limit)) throw new Error("--limit takes a whole number above 0.");
    const filter = { status, workflow: values.workflow, limit: Number(values.limit) };
    return async (store) => print(await store.list(filter), printList);
  }
  if (id === undefined || extra.length > 0 || !["show", "cancel", "retry"].includes(command))
    throw new Error("Give list, or one of show, cancel and retry with a run's id.");
  return async (store) => {
    const run = await store.get(id);
    if (!run) throw new Error(`No run has the id ${JSON.stringify(id)}. It may have been pruned.`);
    if (command === "show") return print(run, printRun);
    return command === "cancel" ? cancel(store, run) : retry(store, run, values["repeat-writes"]);
  };
}

async function cancel(store: Store, { id }: StoredRun): Promise<string> {
  const isCancelled = await store.cancel(id, { status: "failed", errors: [{ message: "It was cancelled by hand." }] });
  if (!isCancelled) throw new Error(`Run ${id} has ended already.`);
  return `Run ${id} is cancelled, and starts no further write. What it has done stays done.`;
}

async function retry(store: Store, { id, status, entries }: StoredRun, repeatWrites = false): Promise<string> {
  const failed = entries.filter(([, { fatal }]) => fatal);
  const doubtful = failed
    .filter(([, { wrote, outcomeUnknown }]) => wrote || outcomeUnknown)
    .map(([address]) => address);
  if (doubtful.length > 0 && !repeatWrites)
    throw new Error(
      `These writes may have happened, and a retry would repeat them: ${doubtful.join(", ")}. Look in the workspace; if they are missing there, add --repeat-writes.`,
    );
  const outcome = await store.retry(
    id,
    failed.map(([address]) => address),
  );
  if (outcome === "not-failed")
    throw new Error(`Run ${id} is ${status}. Only a failed or cancelled run can be retried.`);
  if (outcome !== "retried")
    throw new Error(`Run ${outcome.conflict} of the same workflow has not ended, and the two may not overlap.`);
  return `Run ${id} goes on ${(await store.isServed()) ? "now" : "once a server is started with --http"}.`;
}
