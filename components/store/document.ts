import { useMemo } from "react";
import type { ZodType } from "zod";
import { parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import { type Project, projectSchema, type Workflow } from "../../lib/project/schema.ts";
import { withValue } from "../../lib/project/values.ts";
import { settle, settledText, usePending, useProject } from "./project.ts";
import { useView } from "./view.ts";

/** What the text says. Without a `project` it is unreadable or of the wrong shape, and the checker says where. */
interface Document {
  text: string;
  source?: Source;
  project?: Project;
}

export interface OpenWorkflow {
  project: Project;
  workflow: Workflow;
  workflowIndex: number;
}

/** Faults that leave every value of the right type, such as a name that is half typed. They stop no drawing. */
const HARMLESS = new Set(["invalid_format", "too_small", "too_big", "unrecognized_keys"]);

export function isDrawable<Value>(schema: ZodType<Value>, value: unknown): value is Value {
  return schema.safeParse(value).error?.issues.every(({ code }) => HARMLESS.has(code)) ?? true;
}

export function isProject(value: unknown): value is Project {
  return isDrawable(projectSchema, value);
}

export function readDocument(text: string): Document {
  try {
    const source = parseProject(text);
    return { text, source, project: isProject(source.value) ? source.value : undefined };
  } catch (error) {
    if (error instanceof UnreadableProject) return { text };
    throw error;
  }
}

let last: Document | undefined;

export function settledDocument(): Document {
  const text = settledText();
  if (last?.text !== text) last = readDocument(text);
  return last;
}

export function currentDocument(): Document {
  settle();
  return settledDocument();
}

/** The project to draw, with what is being typed. Unchanged parts keep their identity from one keystroke to the next. */
export function useShownProject(): Project | undefined {
  const project = useProject(() => settledDocument().project);
  const { pending } = usePending();
  return useMemo(
    // The forms and the canvas write only values of the right type, and checking that would cost each keystroke.
    () => (project && pending ? (withValue(project, pending.path, pending.value) as Project) : project),
    [project, pending],
  );
}

/** After an undo or a deletion, the index that the view holds can be past the end. */
export function openWorkflowOf(project: Project | undefined, wanted: number): OpenWorkflow | undefined {
  const workflowIndex = Math.min(wanted, (project?.workflows.length ?? 0) - 1);
  const workflow = project?.workflows[workflowIndex];
  return project && workflow && { project, workflow, workflowIndex };
}

export function currentWorkflow(): OpenWorkflow | undefined {
  return openWorkflowOf(currentDocument().project, useView.getState().workflowIndex);
}
