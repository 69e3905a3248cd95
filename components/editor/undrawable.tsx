import { FileCode2 } from "lucide-react";
import type { ReactNode } from "react";
import { useChecking } from "../problems/checking.ts";
import { showInYaml } from "../problems/place.ts";
import { ProblemList } from "../problems/problem-list.tsx";
import { useProject } from "../store/project.ts";
import { Button } from "../ui/button.tsx";
import { Loading } from "../ui/loading.tsx";

/** Stands in for the canvas while the text is unreadable, or is not shaped like a project. */
export function Undrawable(): ReactNode {
  const { text } = useProject();
  const { problems, checkedText } = useChecking();
  return (
    <section role="alert" className="card m-auto flex max-h-[90%] w-2xl max-w-full flex-col gap-3 p-5">
      <div>
        <h2 className="text-base font-semibold">This project cannot be drawn yet</h2>
        <p className="text-muted">Its text is all there. Fix it in the YAML view, or undo the last change.</p>
      </div>
      <div className="-mx-2 overflow-y-auto">
        {checkedText === text ? <ProblemList problems={problems} /> : <Loading what="its problems" />}
      </div>
      <div>
        <Button look="primary" icon={FileCode2} onClick={() => showInYaml(problems[0]?.path ?? "")}>
          Fix it in YAML
        </Button>
      </div>
    </section>
  );
}
