import { recordOf, textOf } from "./records.ts";

/** Each project has a key of its own, which ends in its time, so that two tabs never write over each other's. */
const PREFIX = "gantry.recent.";

/** Browsers store about five million characters, and the open project needs the rest. */
const MAX_CHARACTERS = 2_000_000;

/** A project that another one has replaced. */
export interface Recent {
  replacedAt: number;
  text: string;
}

/** The newest first. Records that this version cannot read are left out, and left alone. */
export function recentProjects(): Recent[] {
  try {
    return Object.keys(localStorage)
      .flatMap((key) => {
        const text = key.startsWith(PREFIX) ? textOf(localStorage.getItem(key)) : undefined;
        return text === undefined ? [] : { replacedAt: Number(key.slice(PREFIX.length)), text };
      })
      .sort((a, b) => b.replacedAt - a.replacedAt);
  } catch {
    // The storage is turned off.
    return [];
  }
}

export function forgetRecent({ replacedAt }: Recent): void {
  localStorage.removeItem(PREFIX + replacedAt);
}

/** Tells whether the browser had room. Only once it has are the oldest dropped, to stay within the limit. */
export function keepRecent(text: string): boolean {
  const earlier = recentProjects();
  try {
    localStorage.setItem(PREFIX + Math.max(Date.now(), (earlier[0]?.replacedAt ?? 0) + 1), recordOf(text));
  } catch {
    return false;
  }
  let characters = text.length;
  for (const recent of earlier) {
    if (recent.text !== text) characters += recent.text.length;
    if (recent.text === text || characters > MAX_CHARACTERS) forgetRecent(recent);
  }
  return true;
}
