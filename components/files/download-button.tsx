import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Problem } from "../../lib/project/problem.ts";
import type { Project } from "../../lib/project/schema.ts";
import { post, Refused } from "../api/post.ts";
import { ProblemList } from "../problems/problem-list.tsx";
import { useCommands } from "../store/commands.ts";
import { currentDocument } from "../store/document.ts";
import { notifyError } from "../store/notice.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NextSteps } from "./next-steps.tsx";
import { saveFile } from "./save-file.ts";

type Outcome = { saved: Project } | { errors: Problem[] };

async function download(): Promise<Outcome | undefined> {
  const { text, project, source } = currentDocument();
  try {
    const response = await post("/api/generate", "application/yaml", text);
    saveFile(`${project?.name}.zip`, await response.blob());
    return project && { saved: project };
  } catch (error) {
    if (!(error instanceof Refused) || error.problems.length === 0) throw error;
    const errors = error.problems.filter(({ severity }) => severity === "error");
    return { errors: errors.map((problem) => ({ ...problem, ...(problem.path && source?.locate(problem.path)) })) };
  }
}

export function DownloadButton(): ReactNode {
  const [busy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<Outcome>();
  const close = (): void => setOutcome(undefined);

  function start(): void {
    if (busy) return;
    setBusy(true);
    void download()
      .then(setOutcome, notifyError)
      .finally(() => setBusy(false));
  }

  useCommands(() => [{ title: "Download the server", group: "Project", icon: Download, run: start }]);

  return (
    <>
      <Button look="primary" icon={Download} busy={busy} aria-busy={busy} onClick={start}>
        Download
      </Button>
      {outcome && "saved" in outcome && <NextSteps project={outcome.saved} onClose={close} />}
      {outcome && "errors" in outcome && (
        <Dialog title="Nothing was downloaded" onClose={close}>
          <p className="text-muted">Fix these first. Choose one to go to it.</p>
          <div className="-mx-2">
            <ProblemList problems={outcome.errors} onJump={close} />
          </div>
        </Dialog>
      )}
    </>
  );
}
