import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { stringify } from "yaml";
import { against, medians, ms, printHead, printRow, type Task } from "./measure.ts";
import { bareNode, gantry } from "./processes.ts";
import { chainOf } from "./projects.ts";

/** Measures the command line and the HTTP API, on a small project and on large ones. */
export async function benchGenerator(folder: string): Promise<void> {
  const projects = {
    Onboarding: readFileSync("examples/onboarding.yaml", "utf8"),
    "200 steps": stringify(chainOf(200)),
    "2,000 steps": stringify(chainOf(2000)),
  };
  const env = { ...process.env, CI: "true", GANTRY_TOKEN: "bench-token-0123456789" };
  const designer = spawn(process.execPath, ["bin/gantry.mjs", "serve", "--port", "0"], {
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const url = await addressIn(designer.stdout);
    printHead(
      "Project",
      "Bare Node",
      "`gantry check`",
      "`gantry generate`",
      "`/api/health`",
      "`/api/validate`",
      "`/api/generate`",
    );
    for (const [name, text] of Object.entries(projects))
      printRow(name, ...(await onCommandLine(text, folder)), ...(await overHttp(text, url)));
  } finally {
    designer.kill();
  }
}

async function addressIn(output: Readable): Promise<string> {
  for await (const line of createInterface(output)) {
    const [url] = /http:\/\/[\d.:]+/.exec(line) ?? [];
    if (url) return url;
  }
  throw new Error("`gantry serve` ended without an address.");
}

const cellsOf = ([floor = 0, ...times]: number[]): string[] => [
  ms(floor),
  ...times.map((time) => against(floor, time)),
];

async function onCommandLine(text: string, folder: string): Promise<string[]> {
  const file = join(folder, "gantry.yaml");
  writeFileSync(file, text);
  const generate: Task = () => gantry("generate", file, "--out", mkdtempSync(join(folder, "out-")));
  return cellsOf(await medians(5, [bareNode, () => gantry("check", file), generate]));
}

async function overHttp(text: string, url: string): Promise<string[]> {
  let serial = 0;
  async function request(route: string, init?: RequestInit): Promise<void> {
    const reply = await fetch(`${url}/api/${route}`, init);
    if (!reply.ok) throw new Error(`/api/${route} answered ${reply.status}: ${await reply.text()}`);
    await reply.arrayBuffer();
  }
  // Each body differs, so that no cache could answer.
  const posts = ["validate", "generate"].map(
    (route) => () => request(route, { method: "POST", body: text.replace("Welcome", `Welcome ${serial++}`) }),
  );
  return cellsOf(await medians(21, [() => request("health"), ...posts]));
}
