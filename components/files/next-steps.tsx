import { type ReactNode, useState } from "react";
import { CLIENTS } from "../../lib/clients/clients.ts";
import { SERVER_FILE, snippetFor } from "../../lib/clients/snippet.ts";
import type { Project } from "../../lib/project/schema.ts";
import { triggersOf } from "../store/triggers.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Snippet } from "../ui/snippet.tsx";
import { Tab } from "../ui/tab.tsx";

function ClientSetup({ name }: { name: string }): ReactNode {
  const [chosen, choose] = useState(CLIENTS[0]);
  return (
    <>
      <nav aria-label="Client" className="mb-2 flex h-9 overflow-x-auto border-b border-line">
        {CLIENTS.map((client) => (
          <Tab key={client.id} current={client === chosen} onClick={() => choose(client)}>
            {client.title}
          </Tab>
        ))}
      </nav>
      {chosen && (
        <>
          <Snippet name="the command" text={`gantry generate --register ${chosen.id}`} />
          <p className="mt-2">
            Or add this to <code>{chosen.file}</code>, with the folder's real path:
          </p>
          <Snippet name="the snippet" text={snippetFor(chosen, name, `/path/to/${name}/${SERVER_FILE}`)} />
        </>
      )}
    </>
  );
}

export function NextSteps({ project, onClose }: { project: Project; onClose(): void }): ReactNode {
  const { name, workflows, resources = [], prompts = [] } = project;
  const triggers = workflows.flatMap(triggersOf);
  const servesClients = triggers.some(({ type }) => type === "tool") || resources.length + prompts.length > 0;
  const hasApp = triggers.some((one) => one.type === "event" || one.type === "command" || ("app" in one && one.app));
  const folder = name.includes(" ") ? `"${name}/mcp-server"` : `${name}/mcp-server`;
  return (
    <Dialog title={`Downloaded ${name}.zip`} onClose={onClose}>
      <ol className="flex list-decimal flex-col gap-3 pl-5 marker:text-muted">
        <li>
          Unzip it, install the server, and sign it in to your workspace:
          <Snippet name="the commands" text={`cd ${folder}\nnpm install\nnpm run login`} />
        </li>
        {servesClients && (
          <li>
            Add it to your client. Run this in the folder <code>{name}</code>:
            <ClientSetup name={name} />
          </li>
        )}
        {triggers.some(({ type }) => type !== "tool") && (
          <li>
            For its triggers, keep it running in <code>mcp-server</code>:
            <Snippet name="the start command" text="npm start -- --http" />
          </li>
        )}
        {hasApp && (
          <li>
            <code>npm run deploy</code> installs the App of <code>rc-app</code>. A Community workspace cannot enable an
            App; there, <code>npm run connect</code> brings the events that outgoing integrations carry.
          </li>
        )}
      </ol>
      <p className="text-muted">The README in the zip has the settings, and the permissions that the server needs.</p>
    </Dialog>
  );
}
