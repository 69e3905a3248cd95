import type { ReactNode } from "react";
import { events } from "../../lib/catalog/events.ts";
import { search } from "../../lib/catalog/search.ts";
import { type Choice, Picker } from "./picker.tsx";

/** A trigger can follow only what has already happened. */
const AVAILABLE = new Set(events.filter(({ kind }) => kind === "post").map(({ name }) => name));

export function EventPicker({ onPick, onClose }: { onPick(name: string): void; onClose(): void }): ReactNode {
  function find(query: string): Choice[] {
    return (query ? search(query, events.length).events : events)
      .filter(({ name }) => AVAILABLE.has(name))
      .map(({ name, summary }) => ({ name, summary, choose: () => onPick(name) }));
  }
  return (
    <Picker title="Choose an event" placeholder="Search, such as “user joins a room”" find={find} onClose={onClose} />
  );
}
