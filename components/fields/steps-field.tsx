import type { ReactNode } from "react";
import { cycleReason } from "../../lib/project/cycle.ts";
import type { Workflow } from "../../lib/project/schema.ts";
import { graphOf } from "../canvas/graph.ts";
import { setAt } from "../store/edit.ts";
import { notifyError } from "../store/notice.ts";
import type { Bound } from "./bind.ts";
import { Chip, Field, type FieldProps } from "./field.tsx";
import { AddSelect } from "./inputs.tsx";

interface StepsFieldProps extends FieldProps, Bound<string | string[] | undefined> {
  workflow: Workflow;
  ownId: string;
}

/** A set of other steps. It is the keyboard's way to draw a link. */
export function StepsField({ value = [], workflow, ownId, ...field }: StepsFieldProps): ReactNode {
  const ids = [...new Set([value].flat())];
  const others = workflow.steps.map(({ id }) => id).filter((id) => id !== ownId && !ids.includes(id));
  const set = (next: string[]): void => setAt(field.path, next.length > 0 ? next : undefined);

  function add(id: string): void {
    const [from, to] = field.path.at(-1) === "dependsOn" ? [id, ownId] : [ownId, id];
    const reason = cycleReason(graphOf(workflow).links, from, to);
    if (reason) notifyError(reason);
    else set([...ids, id]);
  }

  return (
    <Field {...field}>
      {() => (
        <div className="flex flex-wrap items-center gap-1.5">
          {ids.map((id) => (
            <Chip key={id} name={id} onRemove={() => set(ids.filter((other) => other !== id))} />
          ))}
          <AddSelect label="Add a step" names={others} onAdd={add} />
          {ids.length + others.length === 0 && <span className="text-xs text-muted">There is no other step yet.</span>}
        </div>
      )}
    </Field>
  );
}
