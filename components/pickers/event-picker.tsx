import type { ReactNode } from "react";
import { events } from "../../lib/catalog/events.ts";
import { search } from "../../lib/catalog/search.ts";
import type { Choice } from "./choices.tsx";
import { Picker } from "./picker.tsx";

export function eventChoices(query: string, onPick: (name: string) => void): Choice[] {
  const found = query ? search(query, events.length).events : events.toSorted((a, b) => a.kind.localeCompare(b.kind));
  return found.map(({ name, summary }) => ({ name, summary, choose: () => onPick(name) }));
}

export function EventPicker({ onPick, onClose }: { onPick(name: string): void; onClose(): void }): ReactNode {
  return (
    <Picker
      title="Choose an event"
      placeholder="Search, such as “user joins a room”"
      find={(query) => eventChoices(query, onPick)}
      onClose={onClose}
    />
  );
}
