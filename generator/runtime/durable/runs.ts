import type { RunResult } from "../../../lib/engine/outcome.ts";
import type { WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import { mayWait, samples, workflowNamed } from "../../../lib/engine/reach.ts";
import { LONG_WAIT_MS } from "../../../lib/engine/sleeps.ts";
import type { Host } from "../host.ts";
import type { Runner } from "../runs/runner.ts";
import type { Store, StoredRun } from "../store/store.ts";
import type { Start } from "./durable.ts";
import type { Order } from "./execution.ts";
import { reportUnwatched } from "./failure.ts";
import { type Input, type Job, keysOf, newJob, newRunOf } from "./job.ts";
import { rememberingSelf } from "./own-user.ts";
import type { Plans } from "./plans.ts";
import { Turns } from "./turns.ts";
import { Worker } from "./worker.ts";

/** With nobody waiting, a run leaves memory for all but the shortest waits. */
const UNWATCHED = { afterMs: 1000, keepsModel: true };

/** Gives stored runs what they need of this server. */
export class Runs {
  readonly worker: Worker;
  readonly triggerPorts: Ports;

  constructor(
    private readonly host: Host,
    private readonly store: Store,
    readonly plans: Plans,
    private readonly ports: Runner["ports"],
  ) {
    this.triggerPorts = rememberingSelf(ports);
    const setting = { store, turns: new Turns(store), openWorkspace: ports.openWorkspace };
    this.worker = new Worker(setting, (run) => this.resumption(run));
  }

  async starter(workflow: WorkflowPlan, mayPark: boolean): Promise<Start> {
    const parks = mayPark && mayWait(this.host.definition.plan, workflow) && (await this.worker.isServed());
    const keepsModel = parks && Boolean(await this.host.model().catch(() => undefined));
    return (args, ports, options) => {
      const job = newJob(this.plans.of(workflow), workflow, "tool");
      const admit = async (params: unknown): Promise<string | undefined> => {
        const admission = await this.worker.add(newRunOf(job, { args }, await keysOf(job, params, ports)), true);
        if (admission.status === "skipped")
          return `Nothing was started, since run ${admission.by} has the same singleton key and has not ended.`;
        if (admission.status === "added") execution.journal.lease = admission.lease;
        return undefined;
      };
      const parking = parks ? { afterMs: LONG_WAIT_MS, keepsModel } : undefined;
      const execution = this.worker.execute({ job, args, ports, parking, options: { ...options, admit } });
      return execution;
    };
  }

  /** A model that is configured wrongly fails the step that needs it, with the cause. */
  async portsFor({ kept, workflow }: Job): Promise<Ports> {
    if (!samples(kept.plan, workflow)) return this.ports;
    return { ...this.ports, model: await this.host.model().catch((error) => () => Promise.reject(error)) };
  }

  async report(job: Job, result: RunResult): Promise<void> {
    const alarm = await reportUnwatched(job, result, this.ports);
    if (alarm) await this.worker.add(alarm, false);
  }

  private async resumption(run: StoredRun): Promise<Order | undefined> {
    const { id, epoch, trigger, retries, entries } = run;
    const kept = await this.plans.load(run.planId);
    const job: Job = { id, kept, workflow: workflowNamed(kept.plan, run.workflow), trigger, retries };
    // Only `newRunOf` makes one.
    const { args, fault } = run.input as Input;
    const lease = { id, epoch };
    const beforeEnd = (result: RunResult): Promise<void> => this.report(job, result);
    if (!fault) return { job, args, lease, entries, beforeEnd, parking: UNWATCHED, ports: await this.portsFor(job) };
    const result: RunResult = { status: "failed", errors: [fault] };
    await beforeEnd(result);
    await this.store.commit(lease, { leave: { result } });
    return undefined;
  }
}
