import { readPlainJson } from "./json.ts";
import { lazySource, type Source } from "./parse.ts";
import { blockYaml } from "./yaml-text.ts";

/** YAML is kept as its author wrote it, comments and all. JSON becomes YAML. */
export function printProject({ text, value }: Source): string {
  return readPlainJson(text) ? `${blockYaml(value)}\n` : text;
}

export function sourceOf(value: unknown): Source {
  return lazySource(value, `${blockYaml(value)}\n`);
}
