import { X } from "lucide-react";
import { type ReactNode, useId } from "react";
import type { Path } from "../../lib/project/values.ts";
import type { PlacedProblem } from "../problems/check-text.ts";
import { FixButton } from "../problems/fix-button.tsx";
import { showInYaml } from "../problems/place.ts";
import { ProblemText } from "../problems/problem-text.tsx";
import { IconButton } from "../ui/button.tsx";
import { usePlace } from "./use-place.ts";

/** What ties an input to its label, its hint and its problems. */
export interface InputProps {
  id: string;
  "aria-describedby": string;
  "aria-invalid": boolean;
  "data-input": true;
}

export interface FieldProps {
  path: Path;
  label: string;
  hint?: ReactNode;
  /** The label is a key of the project or of an operation, and is set as code. */
  isKey?: boolean;
  /** The field is made of fields, and its label heads them. */
  isHeading?: boolean;
  /** A word after the label, such as "required". */
  note?: ReactNode;
  actions?: ReactNode;
}

export function FieldProblems({ problems }: { problems: PlacedProblem[] }): ReactNode {
  return problems.map((problem) => (
    <div
      key={problem.path + problem.message}
      className={`flex items-start justify-between gap-2 rounded-md px-2 py-1.5 ${problem.severity === "error" ? "bg-danger/8" : "bg-warning/10"}`}
    >
      <ProblemText problem={problem} />
      <FixButton problem={problem} />
    </div>
  ));
}

export function Field({
  path,
  label,
  hint,
  isKey,
  isHeading,
  note,
  actions,
  children,
}: FieldProps & { children(input: InputProps): ReactNode }): ReactNode {
  const id = useId();
  const { anchor, problems } = usePlace(path);
  const invalid = problems.some(({ severity }) => severity === "error");
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot share its line with the field's actions.
    <div {...anchor} role="group" aria-label={`${label} field`} className="flex min-w-0 scroll-my-4 flex-col gap-1">
      <div className="flex min-h-6 items-center gap-1.5">
        <label
          htmlFor={id}
          className={isHeading ? "eyebrow" : `truncate text-xs font-medium ${isKey ? "font-mono" : ""}`}
        >
          {label}
        </label>
        <span className="flex-1 text-[11px] whitespace-nowrap text-muted">{note}</span>
        {actions}
      </div>
      {/* Under the last of its fields, they would seem to be about that one. */}
      {isHeading && <FieldProblems problems={problems} />}
      {children({ id, "aria-describedby": `${id}-notes`, "aria-invalid": invalid, "data-input": true })}
      <div id={`${id}-notes`} className="flex flex-col gap-1 empty:hidden">
        {!isHeading && <FieldProblems problems={problems} />}
        {hint && <p className="text-xs wrap-anywhere text-muted">{hint}</p>}
      </div>
    </div>
  );
}

/** One of a set of short values. */
export function Chip({ name, onRemove }: { name: string; onRemove(): void }): ReactNode {
  return (
    <span className="flex max-w-full items-center rounded-md border border-line bg-page pl-2 font-mono text-xs">
      <span className="truncate">{name}</span>
      <RemoveButton name={name} onClick={onRemove} />
    </span>
  );
}

export function RemoveButton({ name, onClick }: { name: string; onClick(): void }): ReactNode {
  return <IconButton small icon={X} label={`Remove ${name}`} onClick={onClick} />;
}

export function YamlLink({ pointer }: { pointer: string }): ReactNode {
  return (
    <button type="button" className="link w-fit text-xs" onClick={() => showInYaml(pointer)}>
      Edit in YAML
    </button>
  );
}
