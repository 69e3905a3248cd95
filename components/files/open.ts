import { setValue } from "../../lib/project/edit.ts";
import { MAX_BYTES, TOO_LARGE } from "../../lib/project/limits.ts";
import { parseProject, UnreadableProject } from "../../lib/project/parse.ts";
import { printProject, sourceOf } from "../../lib/project/print.ts";
import { FORMAT } from "../../lib/project/schema.ts";
import { messageOf, notify } from "../store/notice.ts";
import { replaceProject, show } from "../store/view.ts";
import { blankWorkflow } from "../store/workflows.ts";
import { PROJECT_FILE } from "./save-file.ts";

/** `crypto.randomUUID` is missing from pages served over plain HTTP to another machine. */
function randomAppId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(15));
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})(.{12})/, "$1-$2-4$3-8$4-$5");
}

export function openBlank(): void {
  const project = { format: FORMAT, name: "my-server", appId: randomAppId(), workflows: [blankWorkflow([])] };
  replaceProject(printProject(sourceOf(project)), "A blank project replaced yours.");
}

export function openExample(text: string): void {
  replaceProject(setValue(text, ["appId"], randomAppId()), "The example replaced your project.");
}

async function projectInZip(file: File): Promise<Blob> {
  const { default: JSZip } = await import("jszip");
  const zip = await JSZip.loadAsync(await file.arrayBuffer()).catch(() => {
    throw new Error("It is not a zip, or it is damaged.");
  });
  const [entry] = zip.file(/^(?:[^/]+\/)?gantry\.yaml$/);
  if (!entry) throw new Error(`It holds no ${PROJECT_FILE}.`);
  return entry.async("blob");
}

async function textOf(file: File): Promise<string> {
  const content = /\.zip$/i.test(file.name) ? await projectInZip(file) : file;
  if (content.size > MAX_BYTES) throw new Error(TOO_LARGE);
  return content.text();
}

/** A file that cannot be read replaces nothing, unless the user then asks to mend its text. */
export async function openFile(file: File): Promise<void> {
  const replaced = `${file.name} replaced your project.`;
  let text = "";
  try {
    text = await textOf(file);
    replaceProject(printProject(parseProject(text)), replaced);
  } catch (error) {
    const line = error instanceof UnreadableProject && !error.tooLarge ? error.line : undefined;
    const mend = (): void => {
      replaceProject(text, replaced);
      show({ screen: "yaml", target: { pointer: "" } });
    };
    notify({
      isError: true,
      message: `${file.name} was not opened. ${line ? `Line ${line}: ` : ""}${messageOf(error)}`,
      action: line ? { label: "Fix its text", run: mend } : undefined,
    });
  }
}
