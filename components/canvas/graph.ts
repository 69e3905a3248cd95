import { type Code, codeOfStep } from "../../lib/project/code.ts";
import { edgesOf, type Edge as Link } from "../../lib/project/edges.ts";
import type { Workflow } from "../../lib/project/schema.ts";

export type { Link };

export function idOfLink({ from, to, kind }: Link): string {
  return JSON.stringify([from, to, kind]);
}

export function linkOfId(id: string): Link {
  const [from, to, kind] = JSON.parse(id);
  return { from, to, kind };
}

/** A keystroke changes one step, so only that step's code is parsed again. */
let parsed = new Map<unknown, Code[]>();
let lastLinks: Link[] = [];

function isSame({ from, to, kind }: Link, other: Link | undefined): boolean {
  return from === other?.from && to === other.to && kind === other.kind;
}

/**
 * What can be drawn of a workflow that may have problems: each id once, and no link from a step to itself. While the
 * links stay the same, so does their list.
 */
export function graphOf(workflow: Workflow): { ids: string[]; links: Link[] } {
  parsed = new Map(workflow.steps.map((step) => [step, parsed.get(step) ?? codeOfStep(step)]));
  const links = edgesOf(workflow, (step) => parsed.get(step) ?? []).filter(({ from, to }) => from !== to);
  const same = links.length === lastLinks.length && links.every((link, index) => isSame(link, lastLinks[index]));
  if (!same) lastLinks = links;
  return { ids: [...new Set(workflow.steps.map(({ id }) => id))], links: lastLinks };
}
