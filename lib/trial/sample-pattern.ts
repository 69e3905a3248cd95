const TOKEN =
  /\[(?:\\.|[^\]\\])*\]|\\[pPu]\{[^}]*\}|\\u\w{4}|\\x\w\w|\\.|\((?:\?<?[:=!]|\?<\w+>)?|(?:\{\d+,?\d*\}|[*+?])\??|./gsu;
const CHARACTERS = "a1A-_.@#:/ bcdefghijklmnopqrstuvwxyzBCDEFGHIJKLMNOPQRSTUVWXYZ023456789+";

/**
 * Text for a regular expression: the first of its alternatives, with each open-ended repeat taken `stretch` times
 * more than its least. Lookarounds and back-references are passed over, so the caller tests the result.
 */
export function textMatching(pattern: string, stretch: number): string {
  const tokens = (pattern.match(TOKEN) ?? []).reverse();

  function group(): string {
    const pieces: string[] = [];
    let firstAlternative: string | undefined;
    for (let token = tokens.pop(); token !== undefined && token !== ")"; token = tokens.pop()) {
      if (token === "|") firstAlternative ??= pieces.join("");
      else if (/^(\{\d|[*+?])/.test(token)) pieces.push((pieces.pop() ?? "").repeat(repeatsOf(token, stretch)));
      else if (/^\(\?<?[=!]/.test(token)) group();
      else if (token.startsWith("(")) pieces.push(group());
      else pieces.push(characterFor(token));
    }
    return firstAlternative ?? pieces.join("");
  }
  return group();
}

function repeatsOf(quantifier: string, stretch: number): number {
  if (quantifier.startsWith("?")) return 0;
  if (!quantifier.startsWith("{")) return Number(quantifier.startsWith("+")) + stretch;
  const [least = "", most = least] = quantifier.replace(/[{}?]/g, "").split(",");
  return Math.min(Number(least) + stretch, most === "" ? Number.POSITIVE_INFINITY : Number(most));
}

function characterFor(token: string): string {
  if (/^(\^|\$|\\[bB1-9])$/.test(token)) return "";
  const matcher = new RegExp(`^${token}$`, token.includes("\\p") ? "u" : "");
  return [...CHARACTERS, ...token].find((character) => matcher.test(character)) ?? "";
}
