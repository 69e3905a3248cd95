import type { ReactNode } from "react";
import { findOperation } from "../../lib/catalog/operations.ts";
import { search } from "../../lib/catalog/search.ts";
import { EffectBadge } from "../ui/badge.tsx";
import type { Choice } from "./choices.tsx";
import { Picker } from "./picker.tsx";

const SHOWN = 30;

/** What is offered before anything is typed. */
const COMMON = [
  "chat.postMessage",
  "users.info",
  "rooms.info",
  "anyRoom.history",
  "anyRoom.invite",
  "channels.create",
  "groups.create",
  "users.list",
];

export function operationChoices(query: string, onPick: (name: string) => void): Choice[] {
  const names = query ? search(query, SHOWN).operations.map(({ name }) => name) : COMMON;
  return names
    .flatMap((name) => findOperation(name) ?? [])
    .map(({ name, summary, effect }) => ({
      name,
      summary,
      badge: <EffectBadge effect={effect} />,
      choose: () => onPick(name),
    }));
}

export function OperationPicker({ onPick, onClose }: { onPick(name: string): void; onClose(): void }): ReactNode {
  return (
    <Picker
      title="Choose an operation"
      placeholder="Search by what it does, such as “archive a channel”"
      find={(query) => operationChoices(query, onPick)}
      onClose={onClose}
    />
  );
}
