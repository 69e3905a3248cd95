import type { Run, StepReport } from "../../../lib/engine/outcome.ts";
import type { Ports } from "../../../lib/engine/ports.ts";
import type { Start } from "../durable/durable.ts";
import type { WorkflowTool } from "../tools/toolbox.ts";
import type { Caller } from "./caller.ts";

/** A run, and whoever waits for it now: all hear of its progress, and the newest gets its questions. */
export class LiveRun {
  readonly tool: WorkflowTool;
  readonly run: Run;
  readonly #callers = new Set<Caller>();
  readonly #ways: (caller: Caller) => string[];
  readonly #needs: string[];

  constructor(start: Start, tool: WorkflowTool, args: unknown, ports: Ports, first: Caller) {
    const { asks } = tool;
    this.tool = tool;
    this.#ways = ({ model, person, retries }) => [
      ...(asks.sampling && !ports.model && model ? ["sampling"] : []),
      ...(asks.elicitation && person ? ["forms"] : []),
      ...(asks.elicitation && retries?.elicitation ? ["forms in rounds"] : []),
    ];
    this.#needs = this.#ways(first);
    this.#callers.add(first);
    const withCaller: Ports = {
      ...ports,
      model: ports.model ?? (first.model && ((request, signal) => this.#asker("model")(request, signal))),
      person: first.person && ((request, signal) => this.#asker("person")(request, signal)),
      rounds: { form: first.retries?.elicitation ?? false },
    };
    const onStep = (report: StepReport): void => {
      for (const caller of this.#callers) caller.onStep?.(report);
    };
    this.run = start(args, withCaller, { onStep });
  }

  /** The engine decided before the first write that every question has a way, so a later caller must offer the same. */
  assertSuits(caller: Caller): void {
    const offered = this.#ways(caller);
    const missing = this.#needs.find((way) => !offered.includes(way));
    if (missing) throw new Error(`This run needs a client with ${missing}. Resume it from the client that started it.`);
  }

  /** Counts `caller` as waiting until `until` settles. The run is cancelled when the last who waits has gone. */
  async attend<T>(caller: Caller, until: Promise<T>): Promise<T> {
    const leave = (): void => {
      this.#callers.delete(caller);
      if (this.#callers.size === 0) this.run.cancel();
    };
    this.#callers.add(caller);
    caller.signal.addEventListener("abort", leave);
    try {
      return await until;
    } finally {
      caller.signal.removeEventListener("abort", leave);
      this.#callers.delete(caller);
    }
  }

  #asker<Port extends "model" | "person">(port: Port): NonNullable<Caller[Port]> {
    const ask = [...this.#callers].findLast((caller) => caller[port])?.[port];
    if (!ask) throw new Error("The client that could answer has gone.");
    return ask;
  }
}
