import { isRecord, memberOf, pointerOf } from "../values.ts";
import type { Notes } from "./notes.ts";

type Schema = Record<string, unknown>;

/** These hold data, in which a `$ref` is only a key. */
const DATA = new Set(["const", "enum", "default", "examples"]);
const BY_NAME = new Set(["properties", "patternProperties", "$defs", "definitions", "dependentSchemas"]);

/** Gathers a spec's schemas, those in files too, into the project's `schemas`, so that the project stands alone. */
export class SchemaShelf {
  readonly schemas = new Map<string, unknown>();
  readonly #byFile = new Map<string, string>();

  constructor(
    private readonly read: (path: string) => Promise<unknown>,
    private readonly notes: Notes,
  ) {}

  async addAll(components: Record<string, unknown>, file: string): Promise<void> {
    for (const name of Object.keys(components)) this.schemas.set(name, {});
    for (const [name, schema] of Object.entries(components)) this.schemas.set(name, await this.#convert(schema, file));
  }

  /** `given` is a schema that stands in `file`, or the path of one. */
  async take(given: Schema | string | undefined, file: string): Promise<unknown> {
    return this.#convert(typeof given === "string" ? { $ref: given } : given, file);
  }

  /** The names of an object's properties, through `$ref` and its alternatives. */
  keysOf(schema: unknown, seen = new Set<unknown>()): string[] {
    if (!isRecord(schema) || seen.has(schema)) return [];
    seen.add(schema);
    const [, , name = "", ...path] = String(schema.$ref ?? "").split("/");
    const others = [path.reduce(memberOf, this.schemas.get(name)), schema.allOf, schema.anyOf, schema.oneOf].flat();
    const own = Object.keys(isRecord(schema.properties) ? schema.properties : {});
    return [...new Set([...own, ...others.flatMap((other) => this.keysOf(other, seen))])];
  }

  /** `home` is the `$ref` of the schema file that is being read. */
  async #convert(value: unknown, file: string, home?: string, isByName = false): Promise<unknown> {
    if (!isRecord(value) && !Array.isArray(value)) return value;
    const entries: [string, unknown][] = [];
    for (const [key, member] of Object.entries(value)) {
      if (isByName) entries.push([key, await this.#convert(member, file, home)]);
      else if (key.startsWith("go."))
        this.notes.add(`\`${key}\` is for Go, and is left out. \`x-ts-type\` names a type of your own.`);
      else if (key === "$ref" && typeof member === "string")
        entries.push([key, await this.#resolve(member, file, home)]);
      else if (DATA.has(key)) entries.push([key, member]);
      else if (key !== "$schema" && key !== "$id")
        entries.push([key, await this.#convert(member, file, home, BY_NAME.has(key))]);
    }
    return Array.isArray(value) ? entries.map(([, member]) => member) : Object.fromEntries(entries);
  }

  async #resolve(ref: string, file: string, home = "#"): Promise<string> {
    const [path = "", pointer = ""] = ref.split("#");
    if (!path)
      return pointer.startsWith("/components/schemas/") ? `#${pointer.slice("/components".length)}` : home + pointer;
    const target = pathBeside(file, path);
    const known = this.#byFile.get(target);
    if (known) return known + pointer;
    const base = target.replace(/^.*\/|\.[^.]*$/g, "");
    let name = base;
    for (let number = 2; this.schemas.has(name); number++) name = `${base}${number}`;
    const own = `#${pointerOf(["schemas", name])}`;
    this.#byFile.set(target, own);
    this.schemas.set(name, {});
    this.schemas.set(name, await this.#convert(await this.read(target), target, own));
    return own + pointer;
  }
}

/** Both paths, and the result, start at the imported file's folder. A `..` that would leave it stays in. */
export function pathBeside(file: string, path: string): string {
  const parts = /^(?:\/|\w+:)/.test(path) ? [] : file.split("/").slice(0, -1);
  for (const part of path.split(/[\\/]/).filter((part) => part !== ".")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}
