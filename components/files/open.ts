import { setValue } from "../../lib/project/edit.ts";
import { FORMAT } from "../../lib/project/format.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import { printProject, sourceOf } from "../../lib/project/print.ts";
import { messageOf, notify } from "../store/notice.ts";
import { openProject, show } from "../store/view.ts";
import { blankWorkflow } from "../store/workflows.ts";
import { readFile } from "./read-file.ts";

/** `crypto.randomUUID` is missing from pages served over plain HTTP to another machine. */
function randomAppId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
}

export function openBlank(): void {
  const project = { format: FORMAT, name: "my-server", appId: randomAppId(), workflows: [blankWorkflow([])] };
  openProject(printProject(sourceOf(project)));
}

export function openExample(text: string): void {
  openProject(setValue(text, ["appId"], randomAppId()));
}

/** Converts one of the outside formats, whose other files are looked up among `files` by their names. */
async function openImport(text: string, files: File[]): Promise<boolean> {
  const { importProject } = await import("../../lib/project/import/import.ts");
  const imported = await importProject(text, async (path) => {
    const beside = files.find(({ name }) => name === path.split("/").at(-1));
    return beside && readFile(beside);
  });
  if (!imported) return false;
  const { from, notes } = imported;
  openExample(imported.text);
  const read = { label: "Read it all", run: () => show({ screen: "yaml", target: { pointer: "" } }) };
  const differences = `What differs is noted at the top of the YAML: ${notes[0]}${notes.length > 1 ? " …" : ""}`;
  const message = `Imported from ${from}.`;
  notify(notes.length === 0 ? { message } : { message: `${message} ${differences}`, stays: true, action: read });
  return true;
}

/** Of several files, the one that names the others. */
function mainOf(files: File[]): File | undefined {
  const matching = (pattern: RegExp): File | undefined => files.find(({ name }) => pattern.test(name));
  return matching(/^(?:gantry|mcpgen)\./i) ?? matching(/\.ya?ml$/i) ?? files[0];
}

/** A file that cannot be read opens nothing, unless the user then asks to mend its text. */
export async function openFiles(files: File[]): Promise<void> {
  const file = mainOf(files);
  if (!file) return;
  let text = "";
  try {
    text = await readFile(file);
    if (!(await openImport(text, files))) openProject(printProject(parseProject(text)));
  } catch (error) {
    const line = error instanceof UnreadableProject && !error.tooLarge ? error.line : undefined;
    const mend = (): void => {
      openProject(text);
      show({ screen: "yaml", target: { pointer: "" } });
    };
    notify({
      isError: true,
      message: `${file.name} was not opened. ${line ? `Line ${line}: ` : ""}${messageOf(error)}`,
      action: line && /\.(?:ya?ml|json|zip)$/i.test(file.name) ? { label: "Fix its text", run: mend } : undefined,
    });
  }
}
