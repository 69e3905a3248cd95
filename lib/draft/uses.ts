import { findEvent } from "../catalog/events.ts";
import { findOperation } from "../catalog/operations.ts";
import { isRecord, listAt, memberOf } from "../project/values.ts";
import { TOPICS, type Topic } from "./guide.ts";
import type { Choice, Selection } from "./selection.ts";

// These read a project that may not pass `check`.

export function stepsIn(project: unknown): unknown[] {
  return listAt(project, "workflows").flatMap((workflow) => listAt(workflow, "steps"));
}

export function textAt(value: unknown, key: string): string {
  const text = memberOf(value, key);
  return typeof text === "string" ? text : "";
}

export function outlineOf(project: unknown): Selection["workflows"] {
  return listAt(project, "workflows").map((workflow) => ({
    name: textAt(workflow, "name"),
    triggers: listAt(workflow, "triggers").map((trigger) => textAt(trigger, "event") || textAt(trigger, "type")),
    steps: listAt(workflow, "steps").map((step) => ({
      id: textAt(step, "id"),
      type: textAt(step, "type"),
      does: textAt(step, "label"),
    })),
  }));
}

/** The operations that these steps call, without those that the catalog lacks. */
export function choicesOf(steps: unknown[]): Choice[] {
  const choices = new Map<string, Choice>();
  for (const step of steps) {
    const operation = findOperation(textAt(step, "operationId"));
    if (!operation) continue;
    const { name, summary } = operation;
    const choice = choices.get(name) ?? { name, reason: textAt(step, "why") || summary, steps: [] };
    choice.steps.push(textAt(step, "id"));
    choices.set(name, choice);
  }
  return [...choices.values()];
}

/** The parts of the guide for these workflows, and for these other keys of the format. */
export function topicsOf(workflows: Selection["workflows"], keys: string[]): Topic[] {
  const ofTrigger = (trigger: string): string => {
    const event = findEvent(trigger);
    return event ? (event.kind === "post" ? "event" : "pre-event") : trigger;
  };
  const words = [
    ...keys,
    ...workflows.flatMap(({ triggers, steps }) => [...triggers.map(ofTrigger), ...steps.map(({ type }) => type)]),
  ];
  const taughtWith: Record<string, Topic> = {
    singleton: "wait",
    env: "http",
    prompts: "resources",
    elicitation: "ask",
  };
  return TOPICS.filter((topic) => words.some((word) => word === topic || taughtWith[word] === topic));
}

export function topicsIn(project: unknown): Topic[] {
  const keys = [project, ...listAt(project, "workflows")].filter(isRecord).flatMap(Object.keys);
  return topicsOf(outlineOf(project), keys);
}
