import type { ApiCallPlan, Plan, StepPlan } from "../engine/plan.ts";
import type { Ports } from "../engine/ports.ts";
import { EACH, type Read, readsBelow, readsOf } from "./reads.ts";
import { sampleOf } from "./sample.ts";
import { textFor, withShape } from "./shape.ts";

export type OutsideStep = Parameters<NonNullable<Ports["standIn"]>>[0];

/** Results for what a practice run cannot really do. Where no schema says enough, the steps that read them do. */
export class StandIns {
  readonly #plan: Plan;
  readonly #reads = new Map<StepPlan, Read[]>();
  /** By the list of an operation's callers, which is the same for each of its calls. */
  readonly #customReads = new WeakMap<ApiCallPlan[], Read[]>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  /** A question is answered with yes. With `fillLists`, each list whose items are read has one. */
  resultOf(step: OutsideStep, fillLists = false): unknown {
    if (step.type === "elicitation") {
      return sampleOf(step.requestedSchema ?? { type: "object" }, (_, type) => (type === "boolean" ? true : undefined));
    }
    if (step.type === "handler" && step.outputSchema) return sampleOf(step.outputSchema);
    if (step.type === "sampling" && step.responseSchema) return sampleOf(step.responseSchema);
    if (step.type === "sampling" && step.responseFormat !== "json")
      return textFor(this.#readsOf(step)) ?? "sample-reply";
    const pickFirst = (read: Read): Read => ({ ...read, path: read.path.map((key) => (key === EACH ? "0" : key)) });
    return withShape(undefined, fillLists ? this.#readsOf(step).map(pickFirst) : this.#readsOf(step));
  }

  /** For an operation that the practice workspace does not model. `steps` are those that call it. */
  responseOf(steps: ApiCallPlan[], response: unknown = { success: true }): unknown {
    return withShape(structuredClone(response), this.#readsOfResponse(steps));
  }

  /** Custom fields are each workspace's own, so those that the steps read are taken to exist. */
  withCustomFields(steps: ApiCallPlan[], response: unknown): unknown {
    const reads =
      this.#customReads.get(steps) ?? this.#readsOfResponse(steps).filter(({ path }) => path.includes("customFields"));
    this.#customReads.set(steps, reads);
    return withShape(response, reads);
  }

  /** An address where the variable begins one, and otherwise a word that does for a host, a name or a key. */
  environment(): Record<string, string> {
    const urls = this.#plan.workflows.flatMap(({ steps }) => steps.flatMap((step) => ("url" in step ? step.url : [])));
    const starts = new Set(urls.flatMap((url) => /^\{\{.*?\}\}/.exec(url)?.[0].match(/\w+/g) ?? []));
    const reads = this.#plan.env.length > 0 ? this.#plan.workflows.flatMap(readsOf) : [];
    const valueFor = (name: string): string =>
      textFor(readsBelow(reads, ["env", name])) ??
      (starts.has(name) ? "https://example.com" : `sample-${name.toLowerCase().replaceAll("_", "-")}`);
    return Object.fromEntries(this.#plan.env.map(({ name }) => [name, valueFor(name)]));
  }

  #readsOfResponse(steps: ApiCallPlan[]): Read[] {
    return steps.flatMap((step) => {
      const prefix = step.outputPath?.match(/[^.[\]]+/g) ?? [];
      const ofResult = [{ path: [], isCalled: false }, ...this.#readsOf(step)];
      return ofResult.map((read) => ({ ...read, path: [...prefix, ...read.path] }));
    });
  }

  /** What is read of the step's result, or of one item's result in a loop. */
  #readsOf(step: StepPlan): Read[] {
    const workflow = this.#reads.has(step) ? undefined : this.#plan.workflows.find(({ steps }) => steps.includes(step));
    const byStep = Map.groupBy(workflow ? readsOf(workflow) : [], ({ path }) => path[1]);
    for (const one of workflow?.steps ?? []) {
      const item = "forEach" in one && one.forEach !== undefined ? ["0"] : [];
      this.#reads.set(one, readsBelow(byStep.get(one.id) ?? [], ["steps", one.id, "result", ...item]));
    }
    return this.#reads.get(step) ?? [];
  }
}
