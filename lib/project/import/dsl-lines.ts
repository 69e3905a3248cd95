import { UnreadableProject } from "../unreadable.ts";

/** `KEYWORD value`, where the value may have come from several lines. */
export interface Line {
  keyword: string;
  value: string;
  number: number;
  /** It stood between `<<<` and `>>>`. */
  isBlock: boolean;
}

export function refuse({ number }: Pick<Line, "number">, message: string): never {
  throw new UnreadableProject(message, { line: number, column: 1 });
}

/** `text` has LF line ends. */
export function* linesOf(text: string): Generator<Line> {
  const lines = text.split("\n");
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]?.trim() ?? "";
    if (line === "" || line.startsWith("#")) continue;
    const number = index + 1;
    const [head = ""] = /^(?:DEPENDS\s+ON(?=\s|$)|\S+)/.exec(line) ?? [];
    const [keyword, value] = [head.replace(/\s+/, " "), line.slice(head.length).trim()];
    if (value !== "<<<") yield { keyword, value, number, isBlock: false };
    else {
      while (++index < lines.length && lines[index]?.trim() !== ">>>");
      if (index === lines.length) refuse({ number }, `The \`<<<\` of ${keyword} has no closing \`>>>\`.`);
      yield { keyword, value: dedented(lines.slice(number, index)), number, isBlock: true };
    }
  }
}

function dedented(lines: string[]): string {
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}
