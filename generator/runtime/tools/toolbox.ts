import type { Tool, ToolAnnotations } from "@modelcontextprotocol/server";
import type { Effect, Plan, WorkflowPlan } from "../../../lib/engine/plan.ts";
import type { Model } from "../../../lib/engine/ports.ts";
import { stepsOf } from "../../../lib/engine/reach.ts";
import { asksByMessage } from "../../../lib/engine/ways.ts";
import { inputSchemaOf } from "./input-schema.ts";
import { resultSchemaOf } from "./result-schema.ts";

export const RESUME_RUN = "resume_run";

/** What a client can answer by itself. */
export interface Abilities {
  sampling: boolean;
  elicitation: boolean;
}

export const NO_ABILITIES: Abilities = { sampling: false, elicitation: false };

export interface WorkflowTool {
  workflow: WorkflowPlan;
  listing: Tool;
  /** Gives back the names that the listing had to change. */
  restore(args: Record<string, unknown>): unknown;
  /** The kinds of question that it may ask, through the workflows that it calls too. */
  asks: Abilities & { relay: boolean };
}

export interface Toolbox {
  find(name: string): WorkflowTool | undefined;
  has(name: string): boolean;
  list(client: Abilities): Promise<Tool[]>;
}

// Each says only what differs from MCP's defaults, but for the last: some clients warn only when they are told.
const ANNOTATIONS: Record<Effect, ToolAnnotations> = {
  read: { readOnlyHint: true },
  write: { destructiveHint: false },
  destructive: { destructiveHint: true },
};

export function createToolbox(plan: Plan, loadModel: () => Promise<Model | undefined>): Toolbox {
  const tools = plan.workflows
    .filter(({ triggers }) => triggers.some(({ type }) => type === "tool"))
    .map((workflow) => toolOf(plan, workflow));
  const byName = new Map(tools.map((tool) => [tool.workflow.name, tool]));
  return {
    find: (name) => byName.get(name),
    has: (name) => byName.has(name) || name === RESUME_RUN,
    async list(client) {
      // A model that is configured wrongly fails the calls that need it, with the cause, and not the list.
      const hasModel = client.sampling || (await loadModel().then(Boolean, () => true));
      const pausing = tools.filter(({ asks }) => (asks.sampling && !hasModel) || (asks.relay && !client.elicitation));
      const listings = tools.map(({ listing }) => listing);
      return pausing.length > 0 ? [...listings, resumeRun(pausing)] : listings;
    },
  };
}

function toolOf(plan: Plan, workflow: WorkflowPlan): WorkflowTool {
  const { name, description, effect, params, outputSchema } = workflow;
  const { inputSchema, restore } = inputSchemaOf(params);
  const steps = stepsOf(plan, workflow);
  return {
    workflow,
    restore,
    listing: {
      name,
      description,
      inputSchema,
      ...(outputSchema && { outputSchema: resultSchemaOf(outputSchema) }),
      annotations: ANNOTATIONS[effect],
    },
    asks: {
      sampling: steps.some(({ type }) => type === "sampling"),
      elicitation: steps.some(({ type }) => type === "elicitation"),
      relay: steps.some((step) => step.type === "elicitation" && step.relay && !asksByMessage(step, {})),
    },
  };
}

/** It can do whatever the runs that it resumes can. */
function resumeRun(pausing: WorkflowTool[]): Tool {
  const effects = new Set(pausing.map(({ workflow }) => workflow.effect));
  const relays = pausing.some(({ asks }) => asks.relay);
  const advice = relays ? " Put each elicitation to the user; true is a plain yes." : "";
  return {
    name: RESUME_RUN,
    description: `Continue a needs_input result. Answer its requests by id; null declines.${advice}`,
    inputSchema: {
      type: "object",
      properties: {
        token: { type: "string" },
        answers: { type: "object", properties: {}, additionalProperties: true },
      },
      required: ["token", "answers"],
    },
    annotations: ANNOTATIONS[effects.has("destructive") ? "destructive" : effects.has("write") ? "write" : "read"],
  };
}
