import { check } from "../check/check.ts";
import { parseProject, type Source, UnreadableProject } from "../project/parse.ts";
import type { Problem } from "../project/problem.ts";
import type { Project } from "../project/schema.ts";
import { projectIn } from "./project-in-reply.ts";
import { meaningOf } from "./revise.ts";

/** One try of the model's, checked. */
export interface Review {
  text: string;
  problems: Problem[];
  /** Absent when the text cannot be read. */
  source?: Source;
  /** Only when it passes. */
  project?: Project;
}

/** Gives nothing for a reply that holds no project. */
export async function review(reply: string): Promise<Review | undefined> {
  const text = projectIn(reply);
  if (text === undefined) return undefined;
  try {
    const source = parseProject(meaningOf(parseProject(text)));
    const { ok, problems, project } = await check(source.value);
    return { text: source.text, problems, source, project: ok ? project : undefined };
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    const line = error.line && text.split("\n")[error.line - 1]?.trim();
    const message = line ? `${error.message} It is in line ${error.line}: ${line}` : error.message;
    return { text, problems: [{ severity: "error", code: "unreadable", path: "", message }] };
  }
}
