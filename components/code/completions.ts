import type { SchemaObject as Schema } from "@cfworker/json-schema";
import { kindsOf, objectOf, UNKNOWN } from "../../lib/check/types/forms.ts";
import { membersOf, memberType } from "../../lib/check/types/members.ts";
import { accessor } from "../../lib/project/rename.ts";
import { descriptionOf, typeName } from "./type-name.ts";
import { chainAtEnd, NAME, namesAtEnd, typeOfText } from "./unfinished.ts";

export interface Completion {
  name: string;
  /** Its type, in words. */
  detail: string;
  description?: string;
  /** What replaces the text from `from` to the caret. */
  insert: string;
  from: number;
  /** It has members, which are worth offering next. */
  opens: boolean;
}

/** The dot, if any, and the name so far. Three dots spread, and start no member. */
const OPEN_NAME = new RegExp(String.raw`(?:((?<!\.)\??\.)|(?<![\p{L}\p{N}_$]))(${NAME})?$`, "u");
/** Longer than the code that people write in one field. It keeps completing quick in any other. */
const LOOK_BACK = 4000;

const BUILT_IN = new Map<unknown, string>([
  ["array", "length map filter find some every includes flatMap join slice toSorted"],
  ["string", "length includes startsWith endsWith toLowerCase toUpperCase trim split slice replaceAll"],
]);

/** What can follow `code`, where `scope` is an object schema of the names that it can read. */
export function complete(scope: Schema, code: string): Completion[] {
  const recent = code.slice(-LOOK_BACK);
  const match = OPEN_NAME.exec(recent);
  if (!match) return [];
  const [, dot = "", started = ""] = match;
  const before = recent.slice(0, match.index);
  const names = namesAtEnd(before, new Map(membersOf(scope).map((name) => [name, memberType(scope, name) ?? UNKNOWN])));
  const owner = dot ? typeOfText(chainAtEnd(before), names) : objectOf([...names]);
  const from = code.length - started.length;

  const members = membersOf(owner).map((name): Completion => {
    const member = memberType(owner, name) ?? UNKNOWN;
    const about = {
      name,
      detail: typeName(member),
      description: descriptionOf(member),
      opens: membersOf(member).length > 0,
    };
    const access = accessor(name);
    if (access.startsWith(".")) return { ...about, insert: name, from };
    return { ...about, insert: access, from: dot === "." ? from - 1 : from };
  });
  const builtIn = new Set([...(kindsOf(owner) ?? [])].flatMap((type) => BUILT_IN.get(type)?.split(" ") ?? []));
  return [...members, ...[...builtIn].map((name) => ({ name, detail: "", opens: false, insert: name, from }))].filter(
    ({ name }) => name.toLowerCase().startsWith(started.toLowerCase()),
  );
}

/** The end of the text is inside a `{{` that is still open. */
export function isInTemplate(text: string): boolean {
  return text.lastIndexOf("{{") > text.lastIndexOf("}}");
}
