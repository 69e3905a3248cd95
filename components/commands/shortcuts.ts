import { matchKeybindingPress, parseKeybinding } from "tinykeys";
import { type Command, currentCommands } from "../store/commands.ts";

const MODIFIERS: Record<string, string> = { mod: "$mod", shift: "Shift", alt: "Alt" };
const TEXT_FIELDS = "input, textarea, select, [contenteditable], .monaco-editor";

export function isInTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TEXT_FIELDS) !== null;
}

/** `nokey` marks the panels around the canvas. React Flow knows the class too. */
export function isOnCanvas(target: EventTarget | null): boolean {
  return !isInTextField(target) && !(target instanceof Element && target.closest(".nokey"));
}

export function isPressed(event: KeyboardEvent, keys: string): boolean {
  const binding = keys.replaceAll(",", "").replace(/\w+(?=\+)/g, (name) => MODIFIERS[name] ?? name);
  return parseKeybinding(binding).some((press) => matchKeybindingPress(event, press));
}

function worksAnywhere({ keys = "", group }: Command): boolean {
  return /\bf\d+$/.test(keys) || (keys.includes("mod+") && group !== "Selection");
}

function onKeyDown(event: KeyboardEvent): void {
  // Autofill sends key events without a key.
  if (!event.key || event.isComposing || document.querySelector("dialog[open], [role=menu]")) return;
  const onCanvas = isOnCanvas(event.target);
  if (!onCanvas && !event.ctrlKey && !event.metaKey && !/^F\d/.test(event.key)) return;
  const command = currentCommands().find(
    (command) =>
      command.keys && !command.isBound && (onCanvas || worksAnywhere(command)) && isPressed(event, command.keys),
  );
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  command.run();
}

/** Runs commands by their keys, ahead of Monaco's own. Gives the function that stops it. */
export function startShortcuts(): () => void {
  addEventListener("keydown", onKeyDown, true);
  return () => removeEventListener("keydown", onKeyDown, true);
}
