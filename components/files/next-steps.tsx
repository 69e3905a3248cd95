import type { ReactNode } from "react";
import type { Project } from "../../lib/project/schema.ts";
import { Dialog } from "../ui/dialog.tsx";

function Commands({ lines }: { lines: string[] }): ReactNode {
  return <pre className="mt-1.5 overflow-x-auto rounded-md bg-page px-3 py-2 text-xs/5">{lines.join("\n")}</pre>;
}

export function NextSteps({ project: { name, workflows }, onClose }: { project: Project; onClose(): void }): ReactNode {
  const hasApp = workflows.some(({ triggers }) => triggers?.some(({ type }) => type === "event"));
  const folder = name.includes(" ") ? `"${name}/mcp-server"` : `${name}/mcp-server`;
  return (
    <Dialog title={`Downloaded ${name}.zip`} onClose={onClose}>
      <ol className="flex list-decimal flex-col gap-3 pl-5 marker:text-muted">
        <li>
          Unzip it, install the server, and sign it in to your workspace:
          <Commands lines={[`cd ${folder}`, "npm install", "npm run login"]} />
        </li>
        <li>
          Have your MCP client start this file with <code>node</code>, by its full path:
          <Commands lines={[`${name}/mcp-server/dist/server.mjs`]} />
        </li>
        {hasApp && (
          <li>
            For its events, start the server with <code>--http</code>, and upload the App in <code>rc-app/dist</code> to
            Rocket.Chat. A Community workspace cannot enable an App.
          </li>
        )}
      </ol>
      <p className="text-muted">The README in the zip has the settings, and the permissions that the server needs.</p>
    </Dialog>
  );
}
