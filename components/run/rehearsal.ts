import { environmentOf } from "../../lib/engine/environment.ts";
import type { RunResult, StepReport } from "../../lib/engine/outcome.ts";
import type { Ports } from "../../lib/engine/ports.ts";
import { stepsOf, workflowNamed } from "../../lib/engine/reach.ts";
import { startRun } from "../../lib/engine/run.ts";
import { MemoryStates } from "../../lib/engine/states.ts";
import type { Evaluate } from "../../lib/expression/evaluate.ts";
import { withChanges } from "../../lib/rehearsal/sample-event.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { beginning, isFiltered } from "../../lib/trial/event.ts";
import { asExample } from "./as-example.ts";
import { OutsideResults } from "./outside-results.ts";
import { pinnedPlan } from "./pinned-plan.ts";
import { outermost } from "./progress.ts";
import type { AskUser, Ending, Job, RunEvent } from "./protocol.ts";
import { scopeOf } from "./run-scope.ts";
import type { Ready } from "./setup.ts";
import { testClock } from "./test-clock.ts";
import { Transcript } from "./transcript.ts";
import { venueOf } from "./venue.ts";
import { type Consent, Watched } from "./watched.ts";

/** How a run reaches the user. */
export interface Audience {
  tell(event: RunEvent): void;
  ask: AskUser;
  /** Aborts when they stop the run. */
  stop: AbortSignal;
}

/** One test run in the designer. */
export async function rehearse(job: Job, ready: Ready, evaluate: Evaluate, audience: Audience): Promise<Ending> {
  const { choices, live } = job;
  const { tell, ask } = audience;
  const start = ready.setup.starts.find(({ key }) => key === choices.start) ?? ready.setup.starts[0];
  const { trigger, sample = {} } = start ?? {};
  const input = choices.inputs.get(start?.key ?? "") ?? sample;
  const event = trigger && withChanges(trigger, input, trigger.type === "command" ? { text: input.text ?? "" } : {});
  const plan = pinnedPlan(ready.plan, ready.workflow, choices.pins, job.upTo);
  const workflow = workflowNamed(plan, job.workflow);

  const venue = await venueOf(plan, stepsOf(plan, workflow), live, event);
  const aside = venue.open(audience.stop);
  const transcript = new Transcript(aside, (line) => tell({ type: "said", line }));
  const consent: Consent | undefined =
    live && ((operation, input, signal) => ask({ kind: "write", operation, input, baseUrl: live.baseUrl }, signal));
  const watched = new Watched(venue, transcript, consent);
  const outside = new OutsideResults(job, ready.setup, start, transcript, ask);
  const clock = testClock(transcript, live && ask);
  const states = new MemoryStates(job.memory, clock.now);
  const ports: Ports = {
    openWorkspace: (signal) => watched.open(signal),
    standIn: (step, request, signal) => outside.resultOf(step, request, signal),
    env: { ...venue.env, ...choices.env },
    ...{ evaluate, clock, states },
  };
  const reports: StepReport[] = [];

  function onStep(report: StepReport): void {
    const isOwn = report.within.length === 0;
    if (isOwn && report.item === undefined) reports.push(report);
    const origin = isOwn && choices.pins.has(report.step) ? "pinned" : outside.originOf(report.step);
    tell({ type: "ended", entry: { ...report, origin, ...watched.about(report.input) } });
  }

  async function run(args: Fields): Promise<RunResult> {
    const running = startRun(plan, workflow.name, args, ports, {
      onStart: (began) => began.item === undefined && tell({ type: "began", step: outermost(began) }),
      onStep,
      onAnswer: trigger && workflow.answerAfter && ((output) => transcript.noteAnswer(trigger, output)),
    });
    const cancel = (): void => running.cancel("You stopped the run.");
    if (audience.stop.aborted) cancel();
    audience.stop.addEventListener("abort", cancel);
    return running.result;
  }

  if (trigger && event) transcript.noteEvent(trigger, event);
  const began = performance.now();
  const begun = trigger && event ? await beginning(plan, workflow, trigger, event, ports) : { args: input };
  const result = begun.args ? await run(begun.args) : begun.result;
  const ms = performance.now() - began;
  await transcript.end();

  const known = { args: begun.args, event, reports, memory: job.memory, env: environmentOf(plan, ports, "public") };
  const kept = { args: begun.args ?? {}, answers: outside.given, calls: [...watched.calls] };
  const isWhole = !live && job.upTo === undefined && begun.args !== undefined && result.status !== "failed";
  return {
    ...{ result, ms, isFiltered: isFiltered(result), memory: states.entries() },
    scope: await scopeOf(plan, workflow, known, { ...ports, openWorkspace: () => aside }),
    example: isWhole ? await asExample(ready, kept, result, evaluate) : undefined,
  };
}
