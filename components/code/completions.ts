import type { Schema } from "@cfworker/json-schema";
import { kindsOf, UNKNOWN } from "../../lib/check/types/forms.ts";
import { follow, membersOf, memberType } from "../../lib/check/types/members.ts";
import { accessor } from "../../lib/project/rename.ts";

export interface Completion {
  name: string;
  /** Its type, such as `string` or `array`. */
  detail: string;
  /** What replaces the text from `from` to the caret. */
  insert: string;
  from: number;
  /** It has members, which are worth offering next. */
  opens: boolean;
}

const NAME = String.raw`[\p{L}_$][\p{L}\p{M}\p{N}_$]*`;
const KEY = new RegExp(String.raw`${NAME}|\[(?:"([^"]*)"|'([^']*)'|[^[\]]*)\]`, "gu");
/** Such as `steps.person.result.ro` at the end of the code: the path, its last dot, and the name so far. */
const OPEN_PATH = new RegExp(
  String.raw`(?<![\p{L}\p{N}_$]|(?<!\.\.)\.)(?:(${NAME}(?:\??\.${NAME}|(?:\?\.)?\[[^[\]]*\])*)(\??\.))?(${NAME})?$`,
  "u",
);
/** Longer than any path that someone types. It keeps the search quick in a long text. */
const LOOK_BACK = 300;

const BUILT_IN = new Map<unknown, string>([
  ["array", "length map filter find some every includes flatMap join slice toSorted"],
  ["string", "length includes startsWith endsWith toLowerCase toUpperCase trim split slice replaceAll"],
]);

/** A computed key is taken for an index. */
function keysIn(path: string): string[] {
  return Array.from(
    path.matchAll(KEY),
    ([key, doubleQuoted, singleQuoted]) => doubleQuoted ?? singleQuoted ?? (key.startsWith("[") ? "0" : key),
  );
}

/** What can follow `code`, where `scope` is an object schema of the names that it can read. */
export function complete(scope: Schema, code: string): Completion[] {
  const match = OPEN_PATH.exec(code.slice(-LOOK_BACK));
  if (!match) return [];
  const [, path = "", dot = "", started = ""] = match;
  const owner = follow(scope, keysIn(path)).type;
  const from = code.length - started.length;

  const members = membersOf(owner).map((name): Completion => {
    const member = memberType(owner, name) ?? UNKNOWN;
    const detail = [...(kindsOf(member) ?? [])].join(" | ");
    const opens = membersOf(member).length > 0;
    const access = accessor(name);
    if (access.startsWith(".")) return { name, detail, opens, insert: name, from };
    return { name, detail, opens, insert: access, from: dot === "." ? from - 1 : from };
  });
  const builtIn = new Set([...(kindsOf(owner) ?? [])].flatMap((type) => BUILT_IN.get(type)?.split(" ") ?? []));
  return [...members, ...[...builtIn].map((name) => ({ name, detail: "", opens: false, insert: name, from }))].filter(
    ({ name }) => name.toLowerCase().startsWith(started.toLowerCase()),
  );
}

/** As `complete`, for text: nothing unless its end is inside a `{{` that is still open. */
export function completeTemplate(scope: Schema, text: string): Completion[] {
  return text.lastIndexOf("{{") > text.lastIndexOf("}}") ? complete(scope, text) : [];
}
