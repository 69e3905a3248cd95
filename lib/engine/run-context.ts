import { Activity } from "./activity.ts";
import type { RunContext } from "./context.ts";
import type { Journal } from "./journal.ts";
import type { Plan } from "./plan.ts";
import type { Names, Ports, Workspace } from "./ports.ts";
import { Questions } from "./questions.ts";
import { Sleeps } from "./sleeps.ts";
import { MemoryStates } from "./states.ts";
import { runWorkflow } from "./workflow.ts";

export function contextOf(plan: Plan, ports: Ports): RunContext {
  const stop = new AbortController();
  const activity = new Activity();
  let workspace: Workspace | undefined;

  function open(): Workspace {
    const opened = ports.openWorkspace(stop.signal, ports.journal && { names: namesIn(ports.journal) });
    let self: Promise<unknown> | undefined;
    return {
      call: (operation, input, options) => activity.during(opened.call(operation, input, options)),
      self: () => (self ??= activity.during(opened.self())),
    };
  }

  return {
    plan,
    ports: { ...ports, evaluate: (script, scope, signal) => activity.during(ports.evaluate(script, scope, signal)) },
    activity,
    questions: new Questions(activity),
    sleeps: new Sleeps(ports.clock ?? Date, activity, stop, ports.parking),
    states: ports.states ?? new MemoryStates(),
    stop,
    workspace: () => (workspace ??= open()),
    runWorkflow,
  };
}

const NAME = "(name) ";

function namesIn(journal: Journal): Names {
  const known = [...journal.earlier].filter(([address, { status }]) => address.startsWith(NAME) && status === "ok");
  return {
    earlier: known.map(([address, { result }]) => [address.slice(NAME.length), result]),
    note: (name, id) =>
      journal.note(NAME + name, id === undefined ? { status: "skipped" } : { status: "ok", result: id }),
  };
}
