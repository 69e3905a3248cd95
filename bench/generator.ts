import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { varied, withDesigner } from "./designer-server.ts";
import { against, medians, ms, printHead, printRow, type Task } from "./measure.ts";
import { bareNode, connect, gantry } from "./processes.ts";
import { chainOf } from "./projects.ts";

/** Measures checking, generating and running through each interface, on a small project and on large ones. */
export async function benchGenerator(folder: string): Promise<void> {
  const projects = [
    { name: "Onboarding", workflow: "onboard_user", text: readFileSync("examples/onboarding.yaml", "utf8") },
    { name: "200 steps", workflow: "chain", text: stringify(chainOf(200)) },
    { name: "2,000 steps", workflow: "chain", text: stringify(chainOf(2000)) },
  ];
  const freshFolder = (): string => mkdtempSync(join(folder, "out-"));

  printHead("Command line", "Bare Node", "`check`", "`generate`", "`run`");
  for (const { name, workflow, text } of projects) {
    const file = join(folder, "gantry.yaml");
    writeFileSync(file, text);
    await printTimes(name, 7, [
      bareNode,
      () => gantry("check", file),
      () => gantry("generate", file, "--out", freshFolder()),
      () => gantry("run", file, workflow),
    ]);
  }

  printHead("HTTP", "`/api/health`", "`/api/validate`", "`/api/generate`");
  await withDesigner(async ({ ask }) => {
    for (const { name, text } of projects) {
      const posts = ["validate", "generate"].map((route) => () => ask(route, varied(text)));
      await printTimes(name, 41, [() => ask("health"), ...posts]);
    }
  });

  printHead("`gantry mcp`", "`tools/list`", "`generate`");
  const { child, request, call } = await connect("scripts/mcp.mjs", { GANTRY_CACHE: folder });
  for (const { name, text } of projects) {
    const generate: Task = () => call("generate", { project: varied(text), outputDir: freshFolder() });
    const [floor = 0, time = 0] = await medians(11, [() => request("tools/list"), generate]);
    printRow(name, ms(floor), ms(time));
  }
  child.kill();
}

/** The first task is the floor. */
async function printTimes(name: string, rounds: number, tasks: Task[]): Promise<void> {
  const [floor = 0, ...times] = await medians(rounds, tasks);
  printRow(name, ms(floor), ...times.map((time) => against(floor, time)));
}
