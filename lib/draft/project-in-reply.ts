/** A fence closes only at its own indent, so that one inside a step's prompt does not end the project. */
const FENCED = /^( *)(`{3,})[^`\n]*\n(.*?)^\1\2/gms;
/** Bare YAML goes on while lines are empty, indented, comments, list items or `key:`. */
const BARE_YAML = /^(?:format|name|workflows):.*(?:\n(?:[ \t#].*|- .*|[a-z]\w*:.*|$))*/m;
/** Some self-hosted models leave their reasoning in the reply. */
const THOUGHTS = /^\s*<think>.*?<\/think>/s;

/** The text of the project in a model's reply, whatever is said around it; nothing for a reply that only chats. */
export function projectIn(reply: string): string | undefined {
  const text = reply
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replace(THOUGHTS, "");
  const fenced = [...text.matchAll(FENCED)].map(([, indent = "", , block = ""]) => unindent(block, indent));
  const yaml = BARE_YAML.exec(text)?.[0] ?? "";
  const json = /^\{.*\}/ms.exec(text)?.[0] ?? "";
  // Of several blocks, the last is the one that the model settled on.
  return [...fenced.reverse(), yaml, json].find((candidate) => /^workflows:|"workflows"\s*:/m.test(candidate));
}

function unindent(block: string, indent: string): string {
  return block.replace(new RegExp(`^${indent}`, "gm"), "");
}
