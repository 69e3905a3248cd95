import type { ReactNode } from "react";
import { saveProjectFile } from "./files/save-file.ts";
import { show } from "./store/view.ts";
import { Button } from "./ui/button.tsx";

/** The project's text lives outside React, so it can still be saved from here. */
export function CrashScreen({ error, reset }: { error: Error; reset(): void }): ReactNode {
  return (
    <main role="alert" className="card mx-auto mt-[20vh] flex max-w-lg flex-col gap-3 p-6">
      <h1 className="text-base font-semibold">The designer stopped</h1>
      <p className="font-mono text-xs wrap-anywhere text-danger">{error.message}</p>
      <p className="text-muted">Your project is unharmed. Check that Gantry is still running, then reload.</p>
      <div className="flex flex-wrap gap-2">
        <Button look="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button
          onClick={() => {
            show({ screen: "yaml" });
            reset();
          }}
        >
          Open the YAML view
        </Button>
        <Button onClick={saveProjectFile}>Save gantry.yaml</Button>
      </div>
    </main>
  );
}
