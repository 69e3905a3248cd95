import { create } from "zustand";
import { browserHome } from "./browser-home.ts";
import { FILE_ID, fetchFile, fileHome } from "./file-home.ts";
import { notify, notifyError } from "./notice.ts";
import { abandon, useSaving } from "./saving.ts";
import { type Shelved, shelvedProjects, unshelve } from "./shelf.ts";
import { enter, show, useView } from "./view.ts";

/** The name of the file that the server edits in place, if it has one. */
export const useServedFile = create<{ name?: string }>(() => ({}));

const openId = (): string | undefined => useSaving.getState().home?.id;

export function addressOf(id: string | undefined): string {
  return id === undefined ? location.pathname : `${location.pathname}?project=${encodeURIComponent(id)}`;
}

/** Tells whether there is such a project. */
export async function openById(id: string): Promise<boolean> {
  if (id === openId()) show({ screen: "canvas" });
  else if (id === FILE_ID) {
    const file = await fetchFile();
    if (!file) return false;
    useServedFile.setState({ name: file.name });
    enter(fileHome(file.name), file.text, file.revision);
  } else {
    const project = shelvedProjects().find((shelved) => shelved.id === id);
    if (project?.text === undefined) return false;
    if (project.isUnsaved) unshelve(project);
    enter(browserHome(id), project.text, project.isUnsaved ? undefined : String(project.savedAt));
  }
  return true;
}

/** Gives the function that undoes it. */
export function deleteProject(project: Shelved): () => void {
  if (project.id === openId()) abandon();
  return unshelve(project);
}

const wantedId = (): string | null => new URLSearchParams(location.search).get("project");

async function followAddress(): Promise<void> {
  const id = wantedId();
  if (id !== null && (await openById(id))) return;
  history.replaceState(null, "", addressOf(undefined));
  show({ screen: "start" });
  if (id !== null) notify({ message: "The project of this address is not here. It may have been deleted." });
}

/** Opens the project that the address names, or else the served file. */
export async function openFirst(): Promise<void> {
  const id = wantedId();
  await (id === null ? openById(FILE_ID) : followAddress());
  if (id !== null && id !== FILE_ID)
    fetchFile().then((file) => useServedFile.setState({ name: file?.name }), notifyError);
}

/** Keeps the open project in the address, so that a reload, Back and a second tab find it. */
export function startAddressing(): () => void {
  const listening = new AbortController();
  const address = (): string => addressOf(useView.getState().screen === "start" ? undefined : openId());
  history.replaceState(null, "", address());
  addEventListener("popstate", () => followAddress().catch(notifyError), listening);
  const unsubscribe = useView.subscribe(() => {
    if (address() !== location.pathname + location.search) history.pushState(null, "", address());
  });
  return () => {
    unsubscribe();
    listening.abort();
  };
}
