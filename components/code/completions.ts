import { itemOf, membersOf, shapesOf, type Typed } from "../fields/shapes.ts";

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
const IDENTIFIER = new RegExp(`^${NAME}$`, "u");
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

function follow(scope: Typed, path: string): Typed | undefined {
  let typed: Typed | undefined = scope;
  for (const [key, doubleQuoted, singleQuoted] of path.matchAll(KEY)) {
    const name = doubleQuoted ?? singleQuoted ?? (key.startsWith("[") ? undefined : key);
    typed = typed && (name === undefined ? itemOf(typed) : memberIn(typed, name));
  }
  return typed;
}

/** A step's result has `$defs` of its own, so a schema that brings some is the root of what it holds. */
function memberIn(typed: Typed, name: string): Typed | undefined {
  const member = membersOf(typed).get(name);
  return member?.schema.$defs ? { schema: member.schema, root: member.schema } : member;
}

/** What can follow `code`, where `scope` is an object schema of the names that it can read. */
export function complete(scope: Typed, code: string): Completion[] {
  const match = OPEN_PATH.exec(code.slice(-LOOK_BACK));
  if (!match) return [];
  const [, path = "", dot = "", started = ""] = match;
  const owner = follow(scope, path);
  if (!owner) return [];
  const from = code.length - started.length;

  const members = [...membersOf(owner).keys()].map((name): Completion => {
    const member = memberIn(owner, name) ?? owner;
    const detail = [...new Set(shapesOf(member).flatMap(({ type }) => type ?? []))].join(" | ");
    const opens = membersOf(member).size > 0;
    if (IDENTIFIER.test(name)) return { name, detail, opens, insert: name, from };
    return { name, detail, opens, insert: `[${JSON.stringify(name)}]`, from: dot === "." ? from - 1 : from };
  });
  const builtIn = new Set(shapesOf(owner).flatMap(({ type }) => BUILT_IN.get(type)?.split(" ") ?? []));
  return [...members, ...[...builtIn].map((name) => ({ name, detail: "", opens: false, insert: name, from }))].filter(
    ({ name }) => name.toLowerCase().startsWith(started.toLowerCase()),
  );
}

/** As `complete`, for text: nothing unless its end is inside a `{{` that is still open. */
export function completeTemplate(scope: Typed, text: string): Completion[] {
  return text.lastIndexOf("{{") > text.lastIndexOf("}}") ? complete(scope, text) : [];
}
