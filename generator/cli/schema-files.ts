// Only the command line reads files. It takes each schema that a `$ref` names into `schemas`, so that nothing else has to.
import { realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, parse, relative, resolve, sep } from "node:path";
import { unescape as unescapeUri } from "node:querystring";
import { mapSubschemas } from "../../lib/check/types/subschemas.ts";
import { UNREAD } from "../../lib/check/types/user-schema.ts";
import { parseProject, type Source, UnreadableProject } from "../../lib/project/parse.ts";
import type { Place } from "../../lib/project/unreadable.ts";
import { isRecord, memberOf, pathOf, pointerOf, valueAt, withValue } from "../../lib/project/values.ts";
import { readFile } from "./read-file.ts";
import { refsIn, schemaPlaces } from "./schema-places.ts";
import { asUnreadable } from "./unreadable.ts";

/** `text` is the project file's own, while `value` also has the schemas of other files. */
export interface ProjectFile extends Source {
  locate(pointer: string): Place & { file?: string };
  usesFiles?: boolean;
}

interface Taken {
  name: string;
  file: string;
  source: Source;
  pointer: string;
  schema: unknown;
}

/** A `$ref` with a scheme stays, for `check` to refuse. */
const isUrl = (ref: string): boolean => /^[a-z][a-z\d+.-]*:/i.test(ref);

export async function withSchemaFiles(source: Source, projectFile: string): Promise<ProjectFile> {
  const places = schemaPlaces(source.value).filter((path) => refsIn(valueAt(source.value, path)).some(namesFile));
  const shared = memberOf(source.value, "schemas") ?? {};
  if (places.length === 0 || !isRecord(shared)) return source;

  const folder = realpathSync(dirname(projectFile));
  const sources = new Map<string, Promise<Source>>();
  const taken = new Map<string, Taken>();
  const names = new Set(Object.keys(shared));

  async function take(ref: string, from: string): Promise<string> {
    const [path = "", fragment = ""] = ref.split("#").map(unescapeUri);
    const file = path ? fileInside(folder, resolve(dirname(from), path)) : from;
    const known = taken.get(`${file}#${fragment}`);
    if (known) return known.name;
    const reading = sources.get(file) ?? readFile(file).then(parseProject);
    sources.set(file, reading);
    const read = await reading;
    const schema = /^(?:$|\/)/.test(fragment) ? valueAt(read.value, pathOf(fragment)) : undefined;
    if (!isRecord(schema) && typeof schema !== "boolean")
      throw new UnreadableProject("It has no schema at that place.");
    const wanted = (pathOf(fragment).at(-1) ?? parse(file).name.replace(/\.schema$/, "")).replace(/[^\w.-]/g, "_");
    let name = wanted;
    for (let number = 2; names.has(name) || name === "__proto__"; number++) name = `${wanted}${number}`;
    names.add(name);
    taken.set(`${file}#${fragment}`, { name, file, source: read, pointer: fragment, schema });
    return name;
  }

  async function rewrite(schema: unknown, from: string, follows: (ref: string) => boolean): Promise<unknown> {
    const changes = new Map<unknown, object>();
    for (const ref of refsIn(schema).filter(follows)) {
      const change = await take(ref, from).then(
        (name) => ({ $ref: `#/schemas/${name}` }),
        (error) => ({ [UNREAD]: `cannot be read. ${whyNot(asUnreadable(error, "The system says"))}` }),
      );
      changes.set(ref, change);
    }
    const copy = (part: unknown): unknown =>
      isRecord(part) ? { ...mapSubschemas(part, copy), ...changes.get(part.$ref) } : part;
    return copy(schema);
  }

  let { value } = source;
  const from = resolve(folder, parse(projectFile).base);
  for (const path of places) value = withValue(value, path, await rewrite(valueAt(value, path), from, namesFile));
  const schemas = Object.entries(memberOf(value, "schemas") ?? {});
  // Rewriting one may take further ones, which a Map's iterator then reaches too.
  for (const { name, file, schema, source: read } of taken.values()) {
    const isProjects = (ref: string): boolean => ref.startsWith("#/schemas/") && !memberOf(read.value, "schemas");
    schemas.push([name, await rewrite(bodyOf(schema), file, (ref) => !isUrl(ref) && !isProjects(ref))]);
  }

  return {
    text: source.text,
    value: withValue(value, ["schemas"], Object.fromEntries(schemas)),
    usesFiles: true,
    locate(pointer) {
      const [top, name, ...rest] = pathOf(pointer);
      const origin = top === "schemas" && [...taken.values()].find((one) => one.name === name);
      if (!origin) return source.locate(pointer);
      return { ...origin.source.locate(origin.pointer + pointerOf(rest)), file: relative("", origin.file) };
    },
  };
}

const namesFile = (ref: string): boolean => !ref.startsWith("#") && !isUrl(ref);

/** The parser takes every file for a project. */
function whyNot({ line, message }: UnreadableProject): string {
  return line ? `Line ${line}: ${message}` : message.replace(/^The project ([^.]*\.).*/, "The file $1");
}

/** Its definitions are taken one by one, when a `$ref` names them. */
function bodyOf(schema: unknown): object {
  if (!isRecord(schema)) return schema ? {} : { not: {} };
  const { $defs: _, definitions: __, $id: ___, $schema: ____, ...body } = schema;
  return body;
}

/** Both as it is written and past any link, so that nothing outside is so much as looked for. */
function fileInside(folder: string, path: string): string {
  const assertInside = (file: string): string => {
    const way = relative(folder, file);
    if (way.split(sep)[0] !== ".." && !isAbsolute(way)) return file;
    throw new UnreadableProject("It lies outside the project's folder. Copy the file into that folder.");
  };
  const file = assertInside(realpathSync(assertInside(path)));
  if (!statSync(file).isFile()) throw new UnreadableProject("It is not a file.");
  return file;
}
