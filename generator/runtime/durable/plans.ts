import { createHash } from "node:crypto";
import type { Plan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import { reachOf, workflowNamed } from "../../../lib/engine/reach.ts";
import type { Routes } from "../../../lib/rocketchat/route.ts";
import type { NewRun, Store } from "../store/store.ts";

/** All that a run needs of the server that started it, so that it ends alike on one that was generated anew. */
export interface KeptPlan {
  plan: Plan;
  routes?: Routes;
  stored: NewRun["plan"];
}

export const hashOf = (text: string): string => createHash("sha256").update(text).digest("base64url").slice(0, 27);

export class Plans {
  readonly #store: Store;
  readonly #byId = new Map<string, KeptPlan>();
  readonly #byWorkflow = new Map<WorkflowPlan, KeptPlan>();
  readonly #current: Omit<KeptPlan, "stored">;

  constructor(store: Store, plan: Plan, routes?: Routes) {
    this.#store = store;
    this.#current = { plan, routes };
  }

  /** For a new run of one of this server's workflows. */
  of(workflow: WorkflowPlan): KeptPlan {
    const kept = this.#byWorkflow.get(workflow) ?? this.#cut(workflow);
    this.#byWorkflow.set(workflow, kept);
    this.#byId.set(kept.stored.id, kept);
    return kept;
  }

  async load(id: string): Promise<KeptPlan> {
    const known = this.#byId.get(id);
    if (known) return known;
    const text = await this.#store.plan(id);
    if (text === undefined) throw new Error("The store has lost its plan.");
    const kept: KeptPlan = this.#byId.get(id) ?? { ...JSON.parse(text), stored: { id, text } };
    this.#byId.set(id, kept);
    return kept;
  }

  #cut(workflow: WorkflowPlan): KeptPlan {
    const { plan: whole, routes } = this.#current;
    const starts = workflow.onFailure ? [workflow, workflowNamed(whole, workflow.onFailure)] : [workflow];
    const workflows = [...new Set(starts.flatMap((start) => reachOf(whole, start)))];
    const plan = { name: whole.name, version: whole.version, env: whole.env, workflows };
    const text = JSON.stringify({ plan, routes });
    return { plan, routes, stored: { id: hashOf(text), text } };
  }
}
