import { symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { countTokens } from "gpt-tokenizer";
import { against, medians, ms, printHead, printRow, range, type Task } from "./measure.ts";
import { bareNode, type Client, connect, execute, gantry, residentMegabytes } from "./processes.ts";
import { SERVER } from "./projects.ts";
import { CHANNELS, type Loopback, startPracticeWorkspace, startTimedWorkspace } from "./workspace.ts";

export async function build(project: string, out: string): Promise<string> {
  await gantry("generate", project, "--out", out);
  const cwd = join(out, "mcp-server");
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  await execute("npm", ["run", "build"], { cwd });
  return join(cwd, "dist/server.mjs");
}

/** Measures a generated server, and beside it any other whose tools have the same names and do the same work. */
export async function benchServer(folder: string, peer?: string): Promise<void> {
  writeFileSync(join(folder, "server.json"), JSON.stringify(SERVER));
  const files = [await build(join(folder, "server.json"), join(folder, "server")), ...(peer ? [peer] : [])];
  const workspace = await startTimedWorkspace();
  printHead("Work", "Floor", "Gantry", ...(peer ? ["Peer"] : []));
  await benchStart(files, workspace);
  const clients = await Promise.all(files.map((file) => connect(file, workspace.env)));
  await benchRuns(clients, workspace);
  await benchLarge(clients[0] as Client, workspace);
  for (const { child } of clients) child.kill();
  await benchMemory(files, workspace);
  workspace.close();
  await benchTokens(await build("examples/onboarding.yaml", join(folder, "onboarding")));
}

async function benchStart(files: string[], { env }: Loopback): Promise<void> {
  const starts = files.map((file) => async () => {
    const { request, child } = await connect(file, env);
    await request("tools/list");
    child.kill();
  });
  const [bare = 0, ...times] = await medians(21, [bareNode, ...starts]);
  printRow("Start to `tools/list`", `bare Node, ${ms(bare)}`, ...times.map((time) => `${ms(time - bare)} more`));
}

const bareRequests =
  ({ url }: Loopback, path: string): Task =>
  async () => {
    for (let n = 0; n < 100; n++) await (await fetch(`${url}/api/v1/${path}`)).json();
  };

const CHAINS = {
  "100 chained calls": "calls",
  "100 chained expressions, `x + 1`": "sums",
  "100 chained expressions in QuickJS, `Math.round(x + 1)`": "rounded",
};

async function benchRuns(clients: Client[], workspace: Loopback): Promise<void> {
  const calling = (name: string, args?: unknown): Task[] => clients.map((client) => () => client.call(name, args));
  const names = range(100, (n) => `wait-${n % 5 ? 50 : 200}-${n}`);
  const diamond = await medians(5, calling("diamond"));
  printRow("An uneven DAG", "its critical path, 300 ms", ...diamond.map((time) => against(300, time)));
  const pool = await medians(3, calling("pool", { names }));
  printRow("An uneven loop of 100", "a full pool of 16, 500 ms", ...pool.map((time) => against(500, time)));
  for (const [work, tool] of Object.entries(CHAINS)) {
    const [floor = 0, ...times] = await medians(21, [
      bareRequests(workspace, "users.info?username=ann"),
      ...calling(tool, { n: 0 }),
    ]);
    printRow(work, `100 bare \`fetch\`, ${ms(floor)}`, ...times.map((time) => against(floor, time)));
  }
}

async function benchLarge({ call }: Client, workspace: Loopback): Promise<void> {
  const loops = [1000, CHANNELS].map((n) => () => call("shares", { n }));
  const [floor = 0, list = 0, short = 0, long = 0] = await medians(5, [
    bareRequests(workspace, "channels.list"),
    () => call("list"),
    ...loops,
  ]);
  printRow(
    "A list of 10,000, fetched and filtered",
    `its 100 pages by bare \`fetch\`, ${ms(floor)}`,
    against(floor, list),
  );
  printRow("That, then 10,000 expressions that read the list", `1,000 of them, ${ms(short)}`, against(short, long));
}

async function benchMemory(files: string[], { env }: Loopback): Promise<void> {
  const cells: string[] = [];
  for (const file of files) {
    const { call, child } = await connect(file, env);
    const readings: string[] = [];
    for (let calls = 1; calls <= 10_000; calls++) {
      await call("small");
      if (calls % 2500 === 0) readings.push((await residentMegabytes(child)).toFixed(0));
    }
    child.kill();
    cells.push(`${readings.join(", ")} MB`);
  }
  printRow("Memory after each 2,500 of 10,000 calls", "", ...cells);
}

async function benchTokens(file: string): Promise<void> {
  const workspace = await startPracticeWorkspace();
  const { request, call, child } = await connect(file, workspace.env);
  const list = countTokens(JSON.stringify((await request("tools/list")).tools));
  const { token, requests } = JSON.parse(await call("onboard_user", { username: "ann", buddy: "bob" }));
  const result = countTokens(await call("resume_run", { token, answers: { [requests[0].id]: "1. Say hello" } }));
  printRow("Tokens for onboarding", "", `${list + result} (tool list ${list}, result ${result})`);
  child.kill();
  workspace.close();
}
