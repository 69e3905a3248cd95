import { settledText } from "./project.ts";
import { type Home, meet, useSaving, type Version } from "./saving.ts";
import { PREFIX, readRecord, type Stored, store } from "./shelf.ts";

const NO_ROOM = "This browser's storage is full or turned off, so a reload would lose your changes.";
const FOREIGN = "Another version of Gantry has saved this project, so this tab cannot.";

function versionOf({ text, savedAt }: Stored): Version {
  return { text, revision: String(savedAt) };
}

/** Keeps a project in `localStorage`, which every tab of this address shares. */
export function browserHome(id: string): Home {
  const key = PREFIX + id;

  function write(): void {
    const { known } = useSaving.getState();
    const record = localStorage.getItem(key);
    const stored = readRecord(record);
    const text = settledText();
    if (record !== null && !stored) useSaving.setState({ failure: FOREIGN });
    else if (stored && versionOf(stored).revision !== known?.revision) meet(versionOf(stored), false);
    else {
      const saved = stored?.text === text ? stored : store(id, text, stored?.savedAt);
      useSaving.setState({ known: versionOf(saved), failure: undefined });
    }
  }

  function onStorage(event: StorageEvent): void {
    if (event.key !== key && event.key !== null) return;
    const { known } = useSaving.getState();
    const stored = readRecord(event.newValue);
    if (stored) meet(versionOf(stored), String(stored.after) === known?.revision);
    else {
      const failure =
        event.newValue === null ? "Another tab has deleted this project. An edit saves it again." : FOREIGN;
      useSaving.setState({ known: undefined, theirs: undefined, failure });
    }
  }

  return {
    id,
    save() {
      try {
        write();
      } catch {
        useSaving.setState({ failure: NO_ROOM });
      }
    },
    watch: (signal) => addEventListener("storage", onStorage, { signal }),
  };
}
