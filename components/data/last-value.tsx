import type { ReactNode } from "react";
import type { Path } from "../../lib/project/values.ts";
import { siteOf } from "../code/site.ts";
import { previewOf } from "./data.ts";
import { useLastValue } from "./use-last-value.ts";

export function LastValue({ path, code, isScript }: { path: Path; code: string; isScript?: boolean }): ReactNode {
  const evaluated = useLastValue(siteOf(path), code, isScript);
  if (!evaluated) return null;
  const text = "error" in evaluated ? evaluated.error : previewOf(evaluated.value);
  return (
    <p title={text} className="line-clamp-3 text-xs wrap-anywhere text-muted">
      Last run: <span className={"error" in evaluated ? "text-danger" : "font-mono text-success"}>{text}</span>
    </p>
  );
}
