import { currentText } from "../store/project.ts";

export const PROJECT_FILE = "gantry.yaml";

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  // Some browsers read the blob only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveProjectFile(): void {
  saveFile(PROJECT_FILE, new Blob([currentText()], { type: "application/yaml" }));
}
