import { faultIn } from "../../lib/engine/schema.ts";
import type { Fields } from "../../lib/rocketchat/fields.ts";
import { valueAt } from "../../lib/trial/paths.ts";
import type { OutsideStep } from "../../lib/trial/stand-ins.ts";
import type { AskUser, Job, Origin, Setup, Start } from "./protocol.ts";
import type { Transcript } from "./transcript.ts";

/** Answers for the model, people, other hosts and handlers, none of which a run in the browser reaches. */
export class OutsideResults {
  /** By step id. */
  readonly given: Fields = Object.create(null);
  readonly #origins = new Map<string, Origin>();

  constructor(
    private readonly job: Job,
    private readonly setup: Setup,
    private readonly start: Start | undefined,
    private readonly transcript: Transcript,
    private readonly ask: AskUser,
  ) {}

  originOf(step: string): Origin | undefined {
    return this.#origins.get(step);
  }

  async resultOf(step: OutsideStep, request: unknown, signal: AbortSignal): Promise<unknown> {
    const result = await this.#find(step, request, signal);
    const fault = step.type === "handler" && step.outputSchema && faultIn(result, step.outputSchema);
    if (fault) throw new Error(`The result given for the handler does not fit outputSchema: ${fault}`);
    this.given[step.id] = result;
    return result;
  }

  #find(step: OutsideStep, request: unknown, signal: AbortSignal): unknown {
    const { id } = step;
    const { choices, live } = this.job;
    const outside = this.setup.outside.get(id);
    const from = (origin: Origin, result: unknown): unknown => {
      this.#origins.set(id, origin);
      return result;
    };
    const { message, ask: user } = Object(request);
    // A trigger has no client that could show a form.
    if (step.type === "elicitation" && user && this.start?.trigger && !live) {
      this.transcript.add({ room: `@${user}`, author: "Server", text: message, remark: "answered with a reaction" });
    }
    if (choices.pins.has(id)) return from("pinned", choices.pins.get(id));
    if (step.type === "elicitation")
      return this.ask({ kind: "question", step: id, message, user, schema: step.requestedSchema }, signal);
    if (live && outside) return this.ask({ kind: "result", step: id, request, outside }, signal);
    const answer = valueAt(this.start?.answers, [id]);
    return answer === undefined ? from("made up", outside?.sample) : from("example", answer);
  }
}
