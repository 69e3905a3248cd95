import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { SIGNATURE_HEADER, sign, TIMESTAMP_HEADER } from "../generator/runtime/bridge/protocol.ts";
import { openSqliteStore } from "../generator/runtime/store/sqlite/store.ts";
import type { RunStatus } from "../generator/runtime/store/store.ts";
import { against, medians, ms, printHead, printRow, range, type Task } from "./measure.ts";
import { residentMegabytes } from "./processes.ts";
import { TRIGGERED } from "./runs-project.ts";
import { build } from "./server.ts";
import { startTimedWorkspace } from "./workspace.ts";

const SECRET = "bench-secret-0123456789";
const BARE = `require("node:http").createServer((request, response) => request.resume().on("end", () => response.end("{}")))
  .listen(0, "127.0.0.1", function () { console.error("http://127.0.0.1:" + this.address().port); });`;

interface Server {
  child: ChildProcess;
  url: string;
}

/** Measures what the store costs: for events, for a burst, and for runs that wait. */
export async function benchRuns(folder: string): Promise<void> {
  writeFileSync(join(folder, "triggered.json"), JSON.stringify(TRIGGERED));
  const file = await build(join(folder, "triggered.json"), join(folder, "triggered"));
  const workspace = await startTimedWorkspace();
  const secrets = { MCP_SERVER_TOKEN: SECRET, WEBHOOK_SECRET: SECRET, BRIDGE_SECRET: SECRET };
  const bare = await listen(["-e", BARE], {});
  printHead("Work", "Floor", "Gantry");
  for (const bench of [benchAnswers, benchBurst, benchWaiting]) {
    const DATA_DIR = join(folder, bench.name);
    const server = await listen([file, "--http"], { ...workspace.env, ...secrets, MCP_SERVER_PORT: "0", DATA_DIR });
    await bench(server, DATA_DIR, bare).finally(() => server.child.kill());
  }
  bare.child.kill();
  workspace.close();
}

async function benchAnswers(server: Server, data: string, bare: Server): Promise<void> {
  const changedAt = (): number => statSync(join(data, "store.db-wal")).mtimeMs;
  const before = changedAt();
  const events = {
    "A one-step pre-event, a comparison": "IPreMessageDeletePrevent",
    "A one-step pre-event, a regular expression in QuickJS": "IPreMessageSentPrevent",
    "An event that `when` rejects": "IPostMessageSent",
  };
  for (const [work, name] of Object.entries(events)) {
    const [floor = 0, time = 0] = await medians(2001, [delivery(bare, name), delivery(server, name)]);
    printRow(
      work,
      `a bare round trip, ${(floor * 1000).toFixed(0)} µs`,
      `${(time * 1000).toFixed(0)} µs, ${(time / floor).toFixed(2)}×`,
    );
  }
  printRow("Writes to the store for all of those", "", changedAt() === before ? "none" : "some");
  const calls = ["plain", "counts"].map((tool) => () => post(`${server.url}/call/${tool}`, "{}"));
  const [plain = 0, counting = 0] = await medians(201, calls);
  printRow("A tool call that updates a state", `one without, ${ms(plain)}`, against(plain, counting));
}

async function benchBurst({ url }: Server, data: string, bare: Server): Promise<void> {
  const burst = async (to: string): Promise<number> => {
    const start = performance.now();
    await Promise.all(range(1000, () => post(`${to}/hooks/post`, "{}")));
    return start;
  };
  const bareStart = await burst(bare.url);
  const floor = performance.now() - bareStart;
  const start = await burst(url);
  const accepted = performance.now() - start;
  await untilStored(data, "ok", 1000);
  const ended = `all 1,000 runs ended after ${ms(performance.now() - start)}`;
  printRow(
    "A burst of 1,000 webhooks",
    `to a bare server, ${ms(floor)}`,
    `accepted in ${against(floor, accepted)}; ${ended}`,
  );
}

/** The server has done as many runs before each reading, so that only the waiting differs. */
async function benchWaiting({ url, child }: Server, data: string): Promise<void> {
  const send = async (path: string, count: number): Promise<void> => {
    for (let sent = 0; sent < count; sent += 50) await Promise.all(range(50, () => post(`${url}/hooks/${path}`, "{}")));
  };
  await send("post", 10_000);
  await untilStored(data, "ok", 10_000);
  const readings: string[] = [];
  for (const [more, all] of [
    [100, 100],
    [9900, 10_000],
  ] as const) {
    await send("wait", more);
    await untilStored(data, "waiting", all);
    readings.push(`${(await residentMegabytes(child)).toFixed(0)} MB`);
  }
  printRow("Memory with 10,000 waiting runs", `with 100, ${readings[0]}`, `${readings[1]}`);
}

/** Until that many runs have the status, and none of them is due. */
async function untilStored(data: string, status: RunStatus, count: number): Promise<void> {
  const store = await openSqliteStore(data);
  const deadline = Date.now() + 300_000;
  const settled = async (): Promise<number> =>
    (await store.list({ status, limit: count })).filter(({ wakeAt = Infinity }) => wakeAt > Date.now()).length;
  while ((await settled()) < count) {
    if (Date.now() > deadline) throw new Error(`Only ${await settled()} of ${count} runs are ${status}.`);
    await sleep(50);
  }
  await store.close();
}

function delivery({ url }: Server, name: string): Task {
  const payload = { id: "m1", text: "Hello, how is everybody?", sender: { id: "u1" }, room: { id: "r1" } };
  const body = JSON.stringify({ id: "d1", type: "event", name, fromApp: false, payload });
  const timestamp = String(Math.round(Date.now() / 1000));
  const headers = { [TIMESTAMP_HEADER]: timestamp, [SIGNATURE_HEADER]: sign(SECRET, timestamp, body) };
  return () => post(`${url}/bridge`, body, headers);
}

/** Through `node:http`, since `fetch` would make the floor several times higher. */
async function post(url: string, body: string, more?: Record<string, string>): Promise<void> {
  const sent = request(url, { method: "POST", headers: { authorization: `Bearer ${SECRET}`, ...more } }).end(body);
  const [response] = await once(sent, "response");
  const answer = await text(response);
  if (response.statusCode > 202 || /"(failed|prevent)"/.test(answer)) throw new Error(`${url} answered ${answer}`);
}

async function listen(args: string[], env: Record<string, string>): Promise<Server> {
  const child = spawn(process.execPath, args, { env: { NODE_ENV: "production", ...env } });
  const [line] = await once(child.stderr, "data");
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(String(line));
  child.stderr.pipe(process.stderr);
  return { child, url };
}
