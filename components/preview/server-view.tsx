import type { ReactNode } from "react";
import { ProblemList } from "../problems/problem-list.tsx";
import { settledText, useProject } from "../store/project.ts";
import { Loading } from "../ui/loading.tsx";
import { FileBrowser } from "./file-browser.tsx";
import { Permissions } from "./permissions.tsx";
import { Scroller } from "./scroller.tsx";
import { TokenMeter } from "./token-meter.tsx";
import { useFiles } from "./use-files.ts";
import { useSurvey } from "./use-survey.ts";

/** What Download would give: the files, what they need, and what they cost. */
export function ServerView(): ReactNode {
  const text = useProject(settledText);
  const generated = useFiles(text);
  const { routes, measures, failure } = useSurvey(text);
  if (!generated) return <Loading what="the generated files" />;
  if ("failure" in generated) {
    return (
      <div role="alert" className="card m-auto flex max-h-full w-150 max-w-full flex-col gap-2 overflow-y-auto p-5">
        <h2 className="text-base font-semibold">There is no server to show yet</h2>
        <p className="text-muted">{generated.errors.length > 0 ? "Fix these first." : generated.failure}</p>
        <ProblemList problems={generated.errors} />
      </div>
    );
  }
  return (
    <div className="flex min-h-0 min-w-0 flex-1 overflow-x-auto">
      <FileBrowser files={generated.files} />
      <Scroller label="Needs and cost" className="flex w-98 shrink-0 flex-col gap-6 border-l border-line bg-panel p-4">
        {failure ? (
          <p role="alert">The server could not be measured. {failure}</p>
        ) : (
          <>
            <TokenMeter measures={measures} />
            <Permissions routes={routes} files={generated.files} />
          </>
        )}
      </Scroller>
    </div>
  );
}
