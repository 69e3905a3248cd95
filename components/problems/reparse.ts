import { MAX_BYTES } from "../../lib/project/limits.ts";
import { normalize, parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import { isRecord, type Path, pointerOf, valueAt, withValue } from "../../lib/project/values.ts";

/** A key with its value, or a list's item, that has the lines from `start` up to `end` to itself. */
interface Entry {
  path: Path;
  start: number;
  end: number;
}

/** With an anchor, a change in one place shows in others. A document marker ends more than one entry. */
const FAR_REACHING = /(?:^|[\s,[{])&[^\s&]|\n(?:---|\.\.\.|%)/;
const LONGEST_ENTRY = 200;
/** As deep as a step. */
const DEEPEST = 4;

export function keysOf(value: unknown): Path {
  return Array.isArray(value) ? [...value.keys()] : isRecord(value) ? Object.keys(value) : [];
}

/** The innermost entry around the lines from `first` up to `last`. */
function entryAround(base: Source, lines: string[], first: number, last: number, outer: Entry): Entry {
  if (outer.path.length === DEEPEST) return outer;
  const members = keysOf(valueAt(base.value, outer.path)).map((key) => {
    const { line, column } = base.locate(pointerOf([...outer.path, key]));
    const lead = typeof key === "number" ? /^ *- +$/ : /^ *$/;
    return {
      path: [...outer.path, key],
      start: line - 1,
      leads: lead.test(lines[line - 1]?.slice(0, column - 1) ?? ""),
    };
  });
  members.sort((one, other) => one.start - other.start);
  // Lines that are only added belong to the entry above them.
  const index = members.findLastIndex(({ start }) => start <= first && start < last);
  const [member, end] = [members[index], members[index + 1]?.start ?? outer.end];
  return member?.leads && last <= end ? entryAround(base, lines, first, last, { ...member, end }) : outer;
}

/**
 * What `parseProject` gives for `input`, found by parsing only the step or key in which it differs from `base`. Gives
 * nothing where that is not sure to be the same, or where the text has a fault.
 */
export function reparse(base: Source, input: string): Source | undefined {
  const text = normalize(input);
  // A character takes at most three bytes.
  if (text.length * 3 > MAX_BYTES || FAR_REACHING.test(text) || FAR_REACHING.test(base.text)) return undefined;
  const [before, after] = [base.text.split("\n").slice(0, -1), text.split("\n").slice(0, -1)];
  const added = after.length - before.length;
  const first = before.findIndex((line, index) => line !== after[index]);
  if (first < 0) return undefined;
  let last = before.length;
  while (last > first && last + added > first && before[last - 1] === after[last + added - 1]) last--;

  const { path, start, end } = entryAround(base, before, first, last, { path: [], start: 0, end: before.length });
  const key = path.at(-1);
  const leadOf = (line = ""): string | undefined => /^ *(?:-(?= )|(?=\w))/.exec(line)?.[0];
  if (key === undefined || end - start > LONGEST_ENTRY || leadOf(before[start]) !== (leadOf(after[start]) ?? null))
    return undefined;
  const ownKey = typeof key === "number" ? 0 : key;
  const [old, part] = [before.slice(start, end), after.slice(start, end + added)].map((lines) =>
    parseAlone(lines, ownKey),
  );
  // Inside brackets, the same lines would mean something else when they stand alone.
  if (!old || !part || JSON.stringify(valueAt(old.value, [ownKey])) !== JSON.stringify(valueAt(base.value, path)))
    return undefined;

  const own = pointerOf(path);
  return {
    text,
    value: withValue(base.value, path, valueAt(part.value, [ownKey])),
    locate(pointer) {
      const isInside = `${pointer}/`.startsWith(`${own}/`);
      const { line, column } = isInside
        ? part.locate(pointerOf([ownKey]) + pointer.slice(own.length))
        : base.locate(pointer);
      return { line: line + (isInside ? start : line > end ? added : 0), column };
    },
  };
}

function parseAlone(lines: string[], key: string | number): Source | undefined {
  try {
    const source = parseProject(`${lines.join("\n")}\n`);
    const keys = keysOf(source.value);
    return keys.length === 1 && keys[0] === key ? source : undefined;
  } catch (error) {
    if (error instanceof UnreadableProject) return undefined;
    throw error;
  }
}
