import { findOperation } from "../catalog/operations.ts";
import type { SearchResult } from "../catalog/types.ts";
import type { Job } from "./job.ts";
import { fenced, sections } from "./prompts.ts";
import { meaningOf } from "./revise.ts";

export const OUTLINE_RULES = `You plan automations for Rocket.Chat. Outline the job, doing no more than was asked. Reply with one JSON object, one of:
{"outline": [{"name": "workflow_name", "triggers": ["tool"], "steps": [{"id": "step_id", "type": "api_call", "does": "a few words", "operation": "a listed name", "why": "why this operation, in a few words"}]}], "uses": []}
{"search": ["a few English words", …]} if the lists lack an operation or event that you need. They are a small part of the API. Never invent one.
{"cannot": "why, and the nearest thing that can be done"} if a search has shown that Rocket.Chat cannot serve the job.
{"question": "one question"} only if something vital is missing that can be neither a parameter nor a sensible default.
Triggers: tool (an agent calls it with parameters), a listed event's name (IPre… ones can stop or alter the action), command (a slash command), webhook, schedule.
Step types: api_call (only it has operation and why), sampling (ask a model), elicitation (ask a person; do so before a tool destroys anything), transform (JavaScript), conditional, call (another workflow), wait, http (another service), handler (the user's own code). A step can loop over a list.
uses, any of: state (remembers between runs), singleton (one run a key), onFailure, resources, prompts (both as in MCP).
"#room" and "@user" work in place of ids, and lists come back whole. Prefer anyRoom operations. Write in the user's language.`;

export function outlinePrompt({ prompt, project }: Job, { operations, events }: SearchResult, note = ""): string {
  const line = ({ name, summary }: { name: string; summary: string }): string =>
    `${name}: ${summary}${findOperation(name)?.effect === "destructive" ? " (destructive)" : ""}`;
  return sections(
    ["# Operations", ...operations.map(line)].join("\n"),
    ["# Events", ...events.map(line)].join("\n"),
    project && `# The project\n${fenced(meaningOf(project))}`,
    `# ${project ? "Outline only the steps to add or alter for this change" : "The job"}\n${prompt}`,
    note,
  );
}
