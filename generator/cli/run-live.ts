import type { RunResult } from "../../lib/engine/outcome.ts";
import { stepsOf, workflowNamed } from "../../lib/engine/reach.ts";
import { startRun } from "../../lib/engine/run.ts";
import { configuredModel } from "../../lib/llm/model.ts";
import type { Trial } from "../../lib/trial/trial.ts";
import { connector } from "../runtime/account/connect.ts";
import { readEnvironment } from "../runtime/environment.ts";
import { terminalPerson } from "./terminal-person.ts";

/**
 * Runs a workflow on the real workspace.
 * @param server The generated server's folder, whose `.env` and stored credentials count here too.
 */
export async function runLive(job: Trial, server: string): Promise<RunResult> {
  const { plan, routes, workflow, args = {}, evaluate, onStep } = job;
  const env = { ...(await readEnvironment(".")), ...(await readEnvironment(server)) };
  const samples = stepsOf(plan, workflowNamed(plan, workflow)).some(({ type }) => type === "sampling");
  const ports = {
    openWorkspace: connector(routes)(server, env),
    evaluate,
    env,
    model: samples ? configuredModel(env) : undefined,
    // With nobody to ask, a run that has a question fails before its first write.
    person: process.stdin.isTTY ? terminalPerson(process.stdin, process.stderr) : undefined,
  };
  console.log(`Running ${workflow} on the real workspace.`);
  const run = startRun(plan, workflow, args, ports, { onStep });
  // The first Ctrl+C lets requests end, so that the result says what was written. A second ends the process.
  const cancel = (): void => run.cancel("The run was stopped with Ctrl+C.");
  process.once("SIGINT", cancel);
  const result = await run.result;
  process.off("SIGINT", cancel);
  return result;
}
