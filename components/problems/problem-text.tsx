import { CircleAlert, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import { Prose } from "../ui/prose.tsx";

export function SeverityIcon({ severity }: Pick<Problem, "severity">): ReactNode {
  const [Icon, colour] = severity === "error" ? [CircleAlert, "text-danger"] : [TriangleAlert, "text-warning"];
  return <Icon role="img" aria-hidden={false} aria-label={severity} size={14} className={`shrink-0 ${colour}`} />;
}

export function ProblemText({ problem: { severity, message, fix } }: { problem: Problem }): ReactNode {
  return (
    <span className="flex min-w-0 gap-1.5 text-xs/4.5">
      <span className="pt-0.5">
        <SeverityIcon severity={severity} />
      </span>
      <span className="min-w-0 wrap-anywhere">
        <Prose text={message} />{" "}
        {fix && (
          <span className="text-muted">
            <Prose text={fix} />
          </span>
        )}
      </span>
    </span>
  );
}
