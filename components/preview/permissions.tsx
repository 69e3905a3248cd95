import type { ReactNode } from "react";
import type { Routes } from "../../lib/rocketchat/route.ts";
import { Badge, EffectBadge } from "../ui/badge.tsx";
import { Loading } from "../ui/loading.tsx";
import { Prose } from "../ui/prose.tsx";
import { type Files, textOf } from "./use-files.ts";

export function Permissions({ routes, files }: { routes?: Routes; files: Files }): ReactNode {
  const app: { permissions?: { name: string }[] } = JSON.parse(textOf(files.get("rc-app/app.json")) ?? "{}");
  return (
    <section aria-label="Permissions" className="flex flex-col gap-2">
      <h2 className="eyebrow">Permissions of the server's user</h2>
      {routes ? <Operations routes={routes} /> : <Loading what="the operations" />}
      {app.permissions && (
        <>
          <h2 className="eyebrow mt-3">Permissions of the App</h2>
          <p className="flex flex-wrap gap-1">
            {app.permissions.map(({ name }) => (
              <Badge key={name}>{name}</Badge>
            ))}
          </p>
        </>
      )}
    </section>
  );
}

function Operations({ routes }: { routes: Routes }): ReactNode {
  if (Object.keys(routes).length === 0) return <p className="text-muted">No step calls Rocket.Chat.</p>;
  return (
    <ul className="divide-y divide-line">
      {Object.entries(routes).map(([name, { effect, permissions = [] }]) => {
        const needs = permissions.map((choices) => `\`${[choices].flat().join("` or `")}\``);
        return (
          <li key={name} className="py-1.5">
            <p className="flex items-center justify-between gap-2">
              <code className="text-xs wrap-anywhere">{name}</code>
              <EffectBadge effect={effect} />
            </p>
            <p className="text-xs/5 text-muted">
              <Prose text={needs.length > 0 ? `Needs ${needs.join(", and ")}` : "No permission known"} />
            </p>
          </li>
        );
      })}
    </ul>
  );
}
