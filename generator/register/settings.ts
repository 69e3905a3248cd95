import type { Client } from "../../lib/clients/clients.ts";

/** Why a server was not registered. The client's file is as it was. */
export class RegisterError extends Error {}

export interface Registration {
  client: Client;
  projectName: string;
  /** The absolute path of the server's bundle. */
  serverFile: string;
}

/** A string of the settings, and the range of its text, quotes included. */
export interface Argument {
  value: unknown;
  start: number;
  end: number;
}

/** A client's file, parsed. */
export interface Settings {
  /** The `args` of the entry that has the server's name, if there is such an entry. */
  args?: Argument[];
  /** The file's text with a new entry. All that was there stays, character for character. */
  withEntry(): string;
}

export function spliced(text: string, start: number, end: number, insertion: string): string {
  return text.slice(0, start) + insertion + text.slice(end);
}

/** Gives new lines the line ends that the file has. */
export function withLineEndsOf(text: string, lines: string): string {
  return lines.replaceAll("\n", /\r?\n/.exec(text)?.[0] ?? "\n");
}

/** Adds lines after the last, with `gap` before them unless the file is empty. */
export function appended(text: string, lines: string, gap = ""): string {
  const before = text === "" ? "" : `${text.endsWith("\n") ? "" : "\n"}${gap}`;
  return text + withLineEndsOf(text, `${before}${lines}\n`);
}
