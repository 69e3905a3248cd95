import { type Node, type ParseError, parseTree, printParseErrorCode, stripComments } from "jsonc-parser";
import { entryFor, serverKeyOf, snippetFor } from "../../lib/clients/snippet.ts";
import { appended, RegisterError, type Registration, type Settings, spliced, withLineEndsOf } from "./settings.ts";

/** Reads JSON, with comments and trailing commas. */
export function readJson(text: string, { client, projectName, serverFile }: Registration): Settings {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [fault] = errors;
  if (fault) {
    const line = text.slice(0, fault.offset).split("\n").length;
    const cause = printParseErrorCode(fault.error).replace(/\B[A-Z]/g, " $&");
    throw new RegisterError(`line ${line} is not valid JSON (${cause.toLowerCase()})`);
  }
  if (!root) return { withEntry: () => appended(text, snippetFor(client, projectName, serverFile)) };
  if (root.type !== "object") throw new RegisterError("it does not hold an object");

  const key = serverKeyOf(projectName);
  const section = memberOf(root, client.section);
  if (section && section.type !== "object") throw new RegisterError(`its "${client.section}" is not an object`);
  const existing = memberOf(section, key);
  const args = memberOf(existing, "args")?.children ?? [];
  const entry = entryFor(client, serverFile);
  return {
    args: existing && args.map(({ value, offset, length }) => ({ value, start: offset, end: offset + length })),
    withEntry: () =>
      section ? withMember(text, section, key, entry) : withMember(text, root, client.section, { [key]: entry }),
  };
}

/** Of two members with one name, clients read the last. */
function memberOf(object: Node | undefined, name: string): Node | undefined {
  if (object?.type !== "object") return undefined;
  return object.children?.findLast(({ children }) => children?.[0]?.value === name)?.children?.[1];
}

/** Only inserts. The library's `modify` would also lay out the neighbouring entry anew. */
function withMember(text: string, object: Node, name: string, value: object): string {
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", object.offset) + 1))?.[0] ?? "";
  const member = `\n${JSON.stringify(name)}: ${JSON.stringify(value, null, unit)}`.replaceAll(
    "\n",
    `\n${outer}${unit}`,
  );

  const last = object.children?.at(-1);
  const afterLast = last ? last.offset + last.length : object.offset + 1;
  const tail = text.slice(afterLast, object.offset + object.length - 1);
  const comma = last && !stripComments(tail).includes(",") ? "," : "";
  const comments = tail.trimEnd();
  const closing = tail.includes("\n", comments.length) ? "" : `\n${outer}`;
  const insertion = comma + comments + withLineEndsOf(text, member + closing);
  return spliced(text, afterLast, afterLast + comments.length, insertion);
}
