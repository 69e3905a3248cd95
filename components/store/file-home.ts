import { Refused, send } from "../api/post.ts";
import { messageOf } from "./notice.ts";
import { settledText } from "./project.ts";
import { type Home, meet, useSaving, type Version } from "./saving.ts";

export const FILE_ID = "file";

const ROUTE = "/api/file";
const POLL_MS = 1000;

export interface ServedFile extends Version {
  name: string;
}

/** Gives nothing if no file is served, or if it is still at `revision`. */
export async function fetchFile(revision?: string, signal?: AbortSignal): Promise<ServedFile | undefined> {
  const headers: HeadersInit = revision ? { "if-none-match": `"${revision}"` } : {};
  const response = await send(ROUTE, { headers, signal, cache: "no-store" });
  if (response.status === 204 && revision) throw new Error("Gantry was restarted without this file.");
  return response.status === 200 ? response.json() : undefined;
}

async function write(text: string, revision: string, signal: AbortSignal): Promise<void> {
  try {
    const response = await send(ROUTE, { method: "PUT", headers: { "if-match": `"${revision}"` }, body: text });
    const saved: Pick<Version, "revision"> = await response.json();
    if (!signal.aborted) useSaving.setState({ known: { text, revision: saved.revision } });
  } catch (error) {
    if (!(error instanceof Refused && error.status === 412)) throw error;
    await look(revision, signal);
  }
}

async function look(revision: string, signal: AbortSignal): Promise<void> {
  const file = await fetchFile(revision, signal);
  if (file) meet(file);
}

/** Keeps a project in the file of `gantry serve FILE`. One request is under way at a time, so none overtakes another. */
export function fileHome(fileName: string): Home {
  let wake = (): void => {};
  const isDue = (): boolean => {
    const { known, theirs } = useSaving.getState();
    return !theirs && known?.text !== settledText();
  };

  async function exchange(signal: AbortSignal): Promise<number | undefined> {
    const { known, theirs } = useSaving.getState();
    const revision = (theirs ?? known)?.revision ?? "";
    try {
      await (isDue() ? write(settledText(), revision, signal) : look(revision, signal));
      if (!signal.aborted) useSaving.setState({ failure: undefined });
      return isDue() ? 0 : POLL_MS;
    } catch (error) {
      const reason = (error instanceof Refused && error.problems[0]?.message) || messageOf(error);
      if (!signal.aborted) useSaving.setState({ failure: `${fileName} is not being saved. ${reason}` });
      // The user has declined to give the token, and is not asked again until the next edit.
      return error instanceof Refused && error.status === 401 ? undefined : POLL_MS;
    }
  }

  async function follow(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const pause = await exchange(signal);
      await new Promise<void>((resume) => {
        wake = resume;
        if (pause !== undefined) setTimeout(resume, pause);
      });
    }
  }

  return { id: FILE_ID, fileName, save: () => wake(), watch: (signal) => void follow(signal) };
}
