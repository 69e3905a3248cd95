import { parseProject, UnreadableProject } from "../project/parse.ts";
import { memberOf } from "../project/values.ts";
import type { AnswerEvent } from "./stages.ts";

const KEYS = "workflows|outline|search|question|cannot";
const HAS_KEY = new RegExp(`^(?:${KEYS}):|"(?:${KEYS})"\\s*:`, "m");
/** A fence closes only at its own indent, so that one inside a step's prompt does not end the project. */
const FENCED = /^( *)(`{3,})[^`\n]*\n(.*?)^\1\2/gms;
/** Bare YAML goes on while lines are empty, indented, comments, list items or `key:`. */
const BARE_YAML = new RegExp(`^(?:format|name|${KEYS}):.*(?:\\n(?:[ \\t#].*|- .*|[a-z]\\w*:.*|$))*`, "m");
const JSON_TOKEN = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|[{}]/g;
/** Some self-hosted models leave their reasoning in the reply. */
const THOUGHTS = /^\s*<think>.*?<\/think>/s;

/** The YAML or JSON of a reply, with its value or else what keeps it from being read. */
export interface Data {
  text: string;
  value?: unknown;
  fault?: string;
}

/** Finds it whatever is said around it. Gives nothing for a reply that only chats. */
export function dataIn(reply: string): Data | undefined {
  const whole = reply
    .replace(/^\uFEFF/, "")
    .replaceAll("\r\n", "\n")
    .replace(THOUGHTS, "");
  const fenced = [...whole.matchAll(FENCED)].map(([, indent = "", , block = ""]) => unindent(block, indent));
  const yaml = BARE_YAML.exec(whole)?.[0] ?? "";
  // Of several, the last is the one that the model settled on.
  const text = [...fenced.reverse(), yaml, ...objectsIn(whole).reverse()].find((one) => HAS_KEY.test(one));
  return text === undefined ? undefined : read(text);
}

/** A refusal or a question counts only in place of a draft, since a model may fill every key that it has heard of. */
export function answerIn({ value }: Data): AnswerEvent | undefined {
  const holds = (key: string): boolean => [memberOf(value, key)].flat().some(Boolean);
  if (["workflows", "outline", "search"].some(holds)) return undefined;
  const type = (["cannot", "question"] as const).find(holds);
  return type && { type, message: [memberOf(value, type)].flat().join(" ").trim() };
}

function read(text: string): Data {
  try {
    return { text, value: parseProject(text).value };
  } catch (error) {
    if (!(error instanceof UnreadableProject)) throw error;
    const line = error.line && text.split("\n")[error.line - 1]?.trim().slice(0, 200);
    return { text, fault: line ? `${error.message} It is in line ${error.line}: ${line}` : error.message };
  }
}

function unindent(block: string, indent: string): string {
  return block.replace(new RegExp(`^${indent}`, "gm"), "");
}

/** Each outermost JSON object in prose. One that never closes runs to the end. */
function objectsIn(text: string): string[] {
  const objects: string[] = [];
  for (let rest = text; ;) {
    const start = rest.search(/\{\s*"/);
    if (start < 0) return objects;
    const end = start + lengthOfObject(rest.slice(start));
    objects.push(rest.slice(start, end));
    rest = rest.slice(end);
  }
}

function lengthOfObject(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token === "{") depth++;
    else if (token === "}" && --depth === 0) return index + 1;
  }
  return text.length;
}
